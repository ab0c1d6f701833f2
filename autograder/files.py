"""Where the product's own files live, and how it writes a user's."""

import hashlib
import os
import secrets
import shutil
import unicodedata
from contextlib import suppress
from pathlib import Path

PACKAGE_ROOT = Path(__file__).resolve().parent

# A wheel carries the built-in pack and the templates; a checkout has them beside the package.
_IN_WHEEL = PACKAGE_ROOT / "builtin"
BUILTIN_ROOT = _IN_WHEEL if _IN_WHEEL.is_dir() else PACKAGE_ROOT.parent


def write_whole(path: Path, content: str | bytes) -> None:
    """Replace a file in one step, so that a kill or a full disk leaves the old one intact."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{secrets.token_hex(6)}.partial")
    try:
        partial.write_bytes(content.encode() if isinstance(content, str) else content)
        os.replace(partial, path)
    except OSError as error:  # the user knows nothing of the partial file
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        with suppress(OSError):
            partial.unlink()


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogateescape")).hexdigest()


def remove_folder(folder: Path | str) -> None:
    """Delete a folder with all that it holds. Windows deletes no file that is read-only."""
    for parent, _, names in os.walk(folder) if os.name == "nt" else ():
        for path in (Path(parent, name) for name in names):
            if not path.is_symlink():
                path.chmod(0o666)
    shutil.rmtree(folder)


def without_accents(name: str) -> str:
    """For making an id from a folder's name: `Économie` gives `Economie`."""
    letters = unicodedata.normalize("NFKD", name)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
