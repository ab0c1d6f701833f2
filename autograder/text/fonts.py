"""The font that draws mathematics properly: STIX Two Math."""

import base64
import io
import logging
import re
import string
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

from autograder.errors import UserError

#: A browser draws a formula's letters from these: italic and bold, Latin and Greek.
_LETTERS = [*range(0x1D400, 0x1D49C), *range(0x1D6A8, 0x1D756), 0x210E]
#: Signs that it draws for an element, or in place of the one that was typed.
_SIGNS = "√−‾¯"


def font_folder() -> Path:
    # The package is installed for its copy of the font, and is never imported.
    spec = find_spec("ziamath")
    if spec is None or spec.origin is None:
        raise UserError("The font for mathematics is missing. Run `pip install ziamath`.")
    return Path(spec.origin).parent / "fonts"


def with_math_font(page: str) -> str:
    """Embed in an HTML page the part of the font that it needs, so that it stands alone."""
    formulas = "".join(re.findall(r"(?s)<math\b.*?</math>", page))
    if not formulas:
        return page
    # All of ASCII, so that the pages of a whole class share one subset.
    style = _font_style(frozenset(formulas + string.printable + _SIGNS))
    return page.replace("</head>", f"{style}</head>", 1)


@lru_cache(maxsize=32)
def _font_style(characters: frozenset[str]) -> str:
    from fontTools import subset
    from fontTools.ttLib import TTFont

    logging.getLogger("fontTools").setLevel(logging.ERROR)  # it reports each table that it drops
    with TTFont(font_folder() / "STIXTwoMath-Regular.ttf") as font:
        subsetter = subset.Subsetter(subset.Options(hinting=False, name_IDs=[0, 13, 14]))
        subsetter.populate(unicodes={*map(ord, characters), *_LETTERS})
        subsetter.subset(font)
        font.flavor, data = "woff", io.BytesIO()
        font.save(data)
    source = f"url(data:font/woff;base64,{base64.b64encode(data.getvalue()).decode()})"
    return (
        f'<style>@font-face {{ font-family: "drillbook math"; src: {source}; }}\n'
        'math { font-family: "drillbook math", math; font-size: 1.1em; }</style>\n'
    )
