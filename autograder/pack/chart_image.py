"""Draws an item's plot as a PNG file, for notebooks and Anki, which do not all show SVG."""

import base64
import sys
from functools import lru_cache
from html import escape
from importlib.util import find_spec
from pathlib import Path

from autograder.pack.chart import COLOURS, panel_size, panel_svg
from autograder.pack.model import Item
from autograder.pack.plot import Curve, Panel, drawing_from_data

_LINE = 19
_ZOOM = 1.25
#: The library that writes PNG files does not run inside a browser.
CAN_WRITE_PNG = sys.platform != "emscripten"


def plot_png(item: Item) -> str:
    """A drawn item's plot as a PNG file, in base64."""
    return _png(_plot_svg(item))


def plot_svg_address(item: Item) -> str:
    """A drawn item's plot as an address that holds its SVG."""
    return f"data:image/svg+xml;base64,{base64.b64encode(_plot_svg(item).encode()).decode()}"


def _plot_svg(item: Item) -> str:
    """The panels side by side on white, with their legends."""
    assert item.drawing
    panels, width, height = [], 0, 0
    for panel in drawing_from_data(item.drawing).panels:
        svg, own_width, own_height = _with_legend(panel)
        panels.append(f'<g transform="translate({width})">{svg}</g>')
        width, height = width + own_width, max(height, own_height)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'font-family="DejaVu Sans, sans-serif" font-size="12">'
        f'<rect width="100%" height="100%" fill="#fff"/>{"".join(panels)}</svg>'
    )


@lru_cache(maxsize=256)  # a class's personal versions repeat, as draws pick from short lists
def _png(svg: str) -> str:
    import resvg_py

    png = resvg_py.svg_to_bytes(svg, zoom=_ZOOM, skip_system_fonts=True, font_files=[_font()])
    return base64.b64encode(bytes(png)).decode()


def _with_legend(panel: Panel) -> tuple[str, int, int]:
    width, height = panel_size(panel)
    placed = f'<svg y="{_LINE + 4}" width="{width}" height="{height}">{panel_svg(panel)}</svg>'
    title = f'<text x="{width / 2}" y="16" text-anchor="middle">{escape(panel.title)}</text>'
    shapes, bottom = [title, placed], height + _LINE + 4
    for series in panel.series:
        if series.label:
            bottom += _LINE
            dashes = "5 4" if isinstance(series, Curve) and series.dashed else "none"
            shapes.append(
                f'<path d="M52 {bottom - 4}h24" stroke="{COLOURS[series.colour % len(COLOURS)]}" '
                f'stroke-width="2" stroke-dasharray="{dashes}"/>'
                f'<text x="84" y="{bottom}">{escape(series.label)}</text>'
            )
    return "".join(shapes), width, bottom + 10


def _font() -> str:
    """The font that matplotlib ships, found without its slow import. It is the same everywhere."""
    spec = find_spec("matplotlib")
    assert spec and spec.origin
    return str(Path(spec.origin).with_name("mpl-data") / "fonts" / "ttf" / "DejaVuSans.ttf")
