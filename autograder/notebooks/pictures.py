"""Runs a picture's script, with the pack's references or the learner's own functions."""

from collections.abc import Mapping
from typing import Any

from autograder.errors import UserError
from autograder.notebooks.labs import LabCode, script_code
from autograder.pack.code import import_solution, solution_file
from autograder.pack.library import Library
from autograder.pack.model import Picture
from autograder.pack.plot import Drawing

#: The `draw` function of each script that runs on the references, which may cache its work.
_loaded: dict[tuple[str, str], Any] = {}


def picture_code(library: Library, picture: Picture) -> LabCode:
    path = library.file_of(picture.id, "picture").with_name("picture.py")
    return script_code(library, path, picture.topic)


def draw_picture(
    library: Library,
    picture: Picture,
    values: Mapping[str, float],
    own: Mapping[str, Mapping[str, Any]] | None = None,
) -> Drawing:
    """Call the script's `draw`. `own` holds the learner's namespace for some exercises."""
    code, own = picture_code(library, picture), own or {}
    key = str(library.root_of(picture.id, "picture")), code.source
    try:
        draw = None if own else _loaded.get(key)
        if draw is None:
            names: dict[str, Any] = {"__name__": "picture"}
            for item in code.exercises:
                module = own.get(item.id) or vars(import_solution(solution_file(item)))
                names |= {name: module[name] for name in item.parts[0].answer_names(item)}
            exec(compile(code.source, "picture.py", "exec"), names)
            draw = names["draw"] if own else _loaded.setdefault(key, names["draw"])
        drawing = draw(**values)
    except Exception as error:
        cause = f"{type(error).__name__}: {error}"
        raise UserError(f"The picture `{picture.id}` could not be drawn. {cause}") from None
    if not isinstance(drawing, Drawing):
        raise UserError(f"`draw` of the picture `{picture.id}` must return a Drawing.")
    return drawing
