"""Turns a figure into a cropped picture with one drawing. Jupyter's way takes three."""

import base64
import io
import sys
from collections.abc import Callable
from functools import partial
from typing import Any

#: Inches around the figure, for labels and legends that stick out of it.
_MARGIN = 0.6
#: Inches left around what was drawn, as matplotlib leaves.
_PADDING = 0.1


def draw_once(shell: Any) -> None:
    """Change how a shell shows figures. Call it before matplotlib is loaded."""
    from IPython.core import pylabtools

    vars(pylabtools)["print_figure"] = partial(_print_figure, pylabtools.print_figure)
    shell.events.register("post_execute", partial(_skip_screen_drawing, shell))


def _skip_screen_drawing(shell: Any) -> None:
    """Keep pyplot from drawing, for a screen, the figures that are about to be printed."""
    inline: Any = sys.modules.get("matplotlib_inline.backend_inline")
    if not inline or not getattr(inline.show, "_draw_called", False):
        return
    is_flushed = inline.flush_figures in shell.events.callbacks["post_execute"]
    is_printed = "format" not in vars(shell.display_formatter)
    if is_flushed and is_printed and inline.InlineBackend.instance().close_figures:
        for manager in inline.Gcf.get_all_fig_managers():
            manager.canvas.figure.stale = False


def _print_figure(usual: Callable[..., Any], fig: Any, fmt: str = "png", **options: Any) -> Any:
    is_default = fmt == "png" and options == {"bbox_inches": "tight", "base64": True}
    if is_default and fig.axes and (picture := _cropped(fig)):
        return base64.b64encode(picture).decode()
    return usual(fig, fmt, **options)


def _cropped(figure: Any) -> bytes | None:
    """Draw with a margin, and cut off what stayed blank. None if the margin may be too small."""
    import numpy as np
    from matplotlib.backends.backend_agg import FigureCanvasAgg
    from matplotlib.layout_engine import PlaceHolderLayoutEngine
    from PIL import Image

    if type(figure.canvas) is not FigureCanvasAgg or _may_lie_far_out(figure):
        return None
    if isinstance(figure.get_layout_engine(), PlaceHolderLayoutEngine):
        figure.get_layout_engine = lambda: None  # `tight_layout` left it, and it costs a drawing
    try:
        figure.canvas.print_figure(
            raw := io.BytesIO(),
            format="rgba",
            dpi=figure.dpi,
            facecolor=figure.get_facecolor(),
            edgecolor=figure.get_edgecolor(),
            bbox_inches=figure.bbox_inches.padded(_MARGIN),
        )
    finally:
        vars(figure).pop("get_layout_engine", None)
    width = int(figure.canvas.renderer.width)
    pixels = np.frombuffer(raw.getbuffer(), np.uint32).reshape(-1, width)
    drawn = pixels != pixels[0, 0]
    rows, columns = np.flatnonzero(drawn.any(axis=1)), np.flatnonzero(drawn.any(axis=0))
    if not len(rows):
        return None
    pad = round(_PADDING * figure.dpi)
    top, bottom, left, right = rows[0] - pad, rows[-1] + pad, columns[0] - pad, columns[-1] + pad
    if min(top, left) < 0 or bottom >= len(pixels) or right >= width:
        return None
    kept = np.ascontiguousarray(pixels[top : bottom + 1, left : right + 1])
    image = Image.frombytes("RGBA", kept.shape[::-1], kept.tobytes())
    image.save(picture := io.BytesIO(), "png", compress_level=2)
    return picture.getvalue()


def _may_lie_far_out(figure: Any) -> bool:
    """Whether something was placed by hand, and so could lie wholly beyond the margin."""
    places = [text.get_position() for text in figure.texts]
    places += [corner for axes in figure.axes for corner in axes.get_position().get_points()]
    if figure.legends or figure.subfigs or not all(0 <= at <= 1 for xy in places for at in xy):
        return True
    for axes in figure.axes:
        legend = axes.get_legend()
        if legend and legend.get_bbox_to_anchor() is not axes.bbox:
            return True
        if axes.tables or axes.child_axes or axes.artists:
            return True
        for text in axes.texts:
            if not figure.bbox.overlaps(text.get_window_extent()):
                return True
    return False
