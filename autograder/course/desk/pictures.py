"""Pictures that a Markdown cell links to, such as a photograph of a derivation."""

import base64
import mimetypes
import re
from pathlib import Path
from urllib.parse import unquote

from autograder.notebooks.read import Cell

MAX_PICTURE_BYTES = 20_000_000

_IMG_TAG = re.compile(r"""<img\b[^<>]{0,500}?\bsrc=["']([^"'<>]+)["'][^<>]{0,500}>""", re.I)
_PICTURE = re.compile(r"""!\[[^\[\]]{0,500}\]\(<?([^()<>"\n]{1,500}?)>?(?: +"[^"\n]*")?\)""")
_FILE_LINK = re.compile(r"""(?:\]\(|\bsrc=["'])(?!attachment:|data:|https?:|#)""", re.I)


def links_to_file(text: str) -> bool:
    return bool(_FILE_LINK.search(text))


def with_pictures(cell: Cell, folder: Path) -> Cell:
    """Return a cell with the pictures that it links to in `folder` attached to it."""
    if cell["cell_type"] != "markdown":
        return cell
    attachments = dict(cell.get("attachments", {}))
    room = MAX_PICTURE_BYTES

    def attach(link: re.Match[str]) -> str:
        nonlocal room
        path = _picture_file(folder, unquote(link[1]))
        if path is None or path.stat().st_size > room:
            return link[0]
        room -= path.stat().st_size
        name, kind = f"linked-{len(attachments)}", mimetypes.guess_type(path)[0]
        attachments[name] = {kind: _bundled(path)}
        return f"![A picture](attachment:{name})"

    source = _PICTURE.sub(attach, _IMG_TAG.sub(r"![A picture](\1)", cell["source"]))
    return cell | {"source": source, "attachments": attachments}


def _picture_file(folder: Path, link: str) -> Path | None:
    try:
        path = (folder / link).resolve()
        is_own = path.is_relative_to(folder.resolve()) and path.is_file()
    except (OSError, ValueError, RuntimeError):  # not a possible name, or a loop of links
        return None
    return path if is_own and (mimetypes.guess_type(path)[0] or "").startswith("image/") else None


def _bundled(path: Path) -> str:
    """Encode a picture as a notebook holds it: SVG as text, and others in base 64."""
    content = path.read_bytes()
    is_svg = path.suffix.lower() == ".svg"
    return content.decode(errors="replace") if is_svg else base64.b64encode(content).decode()
