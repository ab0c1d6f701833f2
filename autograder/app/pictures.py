"""A pack's picture as HTML, at some positions of its sliders."""

from collections.abc import Mapping
from typing import Any

from markupsafe import Markup

from autograder.app.html import macros
from autograder.notebooks.pictures import draw_picture
from autograder.pack.chart import panel_svg
from autograder.pack.library import Library
from autograder.pack.model import Picture


def picture_html(
    library: Library,
    picture_id: str,
    positions: Mapping[str, float],
    own: Mapping[str, Mapping[str, Any]] | None = None,
) -> str:
    picture = library.picture(picture_id)
    values = picture.values_at(positions)
    drawing = draw_picture(library, picture, values, own)
    panels = [(panel, Markup(panel_svg(panel))) for panel in drawing.panels]
    return macros("pictures").drawing(panels, drawing.caption, values)


def thumbnail(library: Library, picture: Picture) -> Markup:
    """Draw the picture's first panel, with the sliders where they start."""
    drawing = draw_picture(library, picture, picture.values_at({}))
    return Markup("".join(map(panel_svg, drawing.panels[:1])))
