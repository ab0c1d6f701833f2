"""LaTeX as the MathML that browsers draw, with nothing in it that links or runs."""

import re
from html import unescape
from itertools import pairwise
from xml.etree.ElementTree import Element, tostring

from autograder.text.latex import latex_to_unicode

#: The environments for lines of equations.
LINES = "aligned|align|eqnarray|equation|gathered|gather|multline|displaymath|flalign"

_SAFE_ATTRIBUTES = {
    *("display", "displaystyle", "scriptlevel", "mathvariant", "accent", "stretchy", "fence"),
    *("form", "width", "lspace", "rspace", "minsize", "maxsize", "linethickness", "movablelimits"),
    *("columnalign", "notation"),
}
_LINES_TAG = re.compile(rf"\\(begin|end)\{{(?:{LINES})\*?\}}")
_NUMBERING = re.compile(r"\\(?:label\{[^{}]*\}|nonumber\b|notag\b)")
#: The converter writes accents as the larger signs on the keyboard.
_ACCENTS = {"^": "ˆ", "~": "˜"}


def to_mathml(tex: str, display: bool) -> str:
    """Typeset a formula. One that cannot be converted is shown as text."""
    from latex2mathml.converter import convert_to_element

    try:
        root = convert_to_element(_supported(tex), display="block" if display else "inline")
    except Exception:  # its errors share no base class
        root = Element("code")
        root.text = latex_to_unicode(tex)
    for element in root.iter():
        # The converter writes entities into the text, and passes on \href and \style.
        element.text = unescape(element.text or "")
        element.attrib = {k: v for k, v in element.attrib.items() if k in _SAFE_ATTRIBUTES}
        if element.text in ("|", "/"):  # browsers would space these as operators
            element.attrib |= {"lspace": "0", "rspace": "0"}
    for element in list(root.iter()):
        if element.tag == "mover" and len(element) == 2 and element[1].text in _ACCENTS:
            element.set("accent", "true")
            element[1].text = _ACCENTS[element[1].text or ""]
        elif element.tag == "mrow":
            _space_functions(element)
    return tostring(root, encoding="unicode", short_empty_elements=False)


def _supported(tex: str) -> str:
    """Rewrite lines of equations as `align*`, the one such environment that is laid out."""
    tex = _NUMBERING.sub("", tex)
    if not re.search(r"\\\\|&", tex):
        return _LINES_TAG.sub("", tex)
    if r"\begin" not in tex and r"\substack" not in tex and r"\\" in tex:
        return rf"\begin{{align*}}{tex}\end{{align*}}"
    return _LINES_TAG.sub(r"\\\1{align*}", tex)


def _space_functions(row: Element) -> None:
    """Put a thin space between a function's name and a letter or a number, as in `sin x`."""
    spaced = list(row)[:1]
    for pair in pairwise(row):
        has_name = any(part.tag == "mi" and len(part.text or "") > 1 for part in pair)
        if has_name and all(part.tag not in ("mo", "mspace", "mrow") for part in pair):
            spaced.append(Element("mspace", width="0.167em"))
        spaced.append(pair[1])
    row[:] = spaced
