import re

import pytest

from autograder.notebooks.html import outputs_html
from autograder.text.markdown import typeset


def text_of(html):
    return "".join(re.sub(r"<[^>]*>", "", html).split())


@pytest.mark.parametrize(
    "source",
    [
        "\\begin{align}\na &= b \\label{x}\\\\\n- c &= d\n\\end{align}",
        "$$\\begin{aligned} a &= b \\\\\n\n- c &= d \\end{aligned}$$",
        "\\[ a = b \\\\ - c = d \\]",
        "\\begin{equation}\\begin{split} a &= b \\\\ - c &= d \\end{split}\\end{equation}",
    ],
)
def test_lines_of_equations_as_people_write_them(source):
    html = typeset(f"So\n{source} holds.")
    assert text_of(html) == "Soa=b−c=dholds."
    assert len(re.findall("<mtr><mtd[^>]*><m[io]>", html)) == 2


def test_text_after_a_displayed_formula_stays_text():
    assert typeset("$$a$$ and **so**\n$$b$$").count("<math") == 2


def test_brackets_are_mathematics_except_in_code_and_around_plain_text():
    assert "<msup>" in typeset(r"\(x^2\)")
    assert "<math" not in typeset("`\\(x^2\\)` \\[1\\]\n```\n\\begin{align}a\\end{align}\n```")


def test_nothing_needs_an_inline_style():
    html = typeset("| a |\n|--:|\n| $\\style{color:red}{x}$ |")
    assert '<td align="right">' in html and "style=" not in html


def test_a_displayed_formula_among_the_outputs_is_typeset():
    data = {"text/plain": "<Math object>", "text/latex": ["$\\frac{1}{2}$"]}
    assert "<mfrac>" in outputs_html([{"output_type": "display_data", "data": data}])
