"""Lets displayed formulas wrap on a narrow page, since browsers never break MathML."""

import re
from xml.etree.ElementTree import Element, fromstring, tostring

_DISPLAYED = re.compile(r'(?s)<math\b[^>]*display="block"[^>]*>(.*?)</math>')
_BREAK_BEFORE = ("=", "≈", "≤", "≥", "⇒", "⟹", "+", "−")


def wrap_formulas(page: str) -> str:
    """Split each displayed formula into pieces, inside an element of the class `formula`."""
    return _DISPLAYED.sub(lambda found: _pieces(fromstring(f"<math>{found[1]}</math>")), page)


def _pieces(formula: Element) -> str:
    row = formula[0] if len(formula) == 1 and formula[0].tag == "mrow" else formula
    pieces: list[list[Element]] = [[]]
    depth = 0
    for element in row:
        sign = element.text if element.tag == "mo" else None
        if pieces[-1] and not depth:
            last = pieces[-1][-1]
            if sign in _BREAK_BEFORE and last.text not in _BREAK_BEFORE:
                element.set("form", "infix")
                pieces.append([])
            elif last.tag == "mspace" and last.get("width") in ("1em", "2em"):
                pieces.append([])
        # A closing bracket may carry a power.
        bracket = sign or (element[0].text if element.tag in ("msup", "msub") else None)
        depth = max(0, depth + (bracket in ("(", "[", "{")) - (bracket in (")", "]", "}")))
        pieces[-1].append(element)
    parts = (
        "".join(tostring(each, "unicode", short_empty_elements=False) for each in piece)
        for piece in pieces
    )
    inner = "".join(f'<math displaystyle="true"><mrow>{part}</mrow></math>' for part in parts)
    return f'<span class="formula">{inner}</span>'
