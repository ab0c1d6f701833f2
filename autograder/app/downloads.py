"""The files that the page offers: a topic's notebook, and the learner's progress."""

import copy
from base64 import b64encode
from io import BytesIO
from pathlib import Path

from autograder.pack.library import Library
from autograder.study import clock
from autograder.study.store import Store
from autograder.study.transfer import exported


def _download(name: str, content: bytes) -> dict[str, str]:
    return {"name": name, "base64": b64encode(content).decode()}


def progress(store: Store) -> dict[str, str]:
    return _download(
        f"drillbook-progress-{clock.local(clock.now()):%Y-%m-%d}.json", exported(store)
    )


def notebook(library: Library, topic_id: str, with_packs: bool) -> dict[str, str]:
    """Write a topic's notebook. A site's visitor lacks its author's packs, so they come along."""
    from zipfile import ZipFile

    from autograder.notebooks.practice_cells import practice_notebook
    from autograder.notebooks.read import dump_notebook
    from autograder.notebooks.sittings import practice_order

    topic = library.topic(topic_id).id
    packs = {root: Path(f"pack-{number}") for number, root in enumerate(library.own_roots, 1)}
    if with_packs:
        library = copy.copy(library)
        library.own_roots = list(packs.values())  # as the notebook is to name them
    content = dump_notebook(practice_notebook(library, practice_order(library, topic)))
    if not (with_packs and packs):
        return _download(f"{topic}.ipynb", content)
    with ZipFile(packed := BytesIO(), "w") as archive:
        archive.writestr(f"{topic}.ipynb", content)
        for root, place in packs.items():
            for path in root.rglob("*"):
                if "__pycache__" not in path.parts:
                    archive.write(path, place / path.relative_to(root))
    return _download(f"{topic}.zip", packed.getvalue())
