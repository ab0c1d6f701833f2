import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.cli.terminal import print_markdown, say
from autograder.pack.draw import draw
from autograder.pack.library import load_library
from autograder.text import latex
from autograder.text.latex import MATHEMATICS, latex_to_unicode, plain_text
from tests.study.helpers import RAW_LATEX


@pytest.mark.parametrize(
    ("tex", "shown"),
    [
        (r"(X^\top X + \lambda I)^{-1} X^\top y", "(XᵀX + λI)⁻¹Xᵀy"),
        (r"\sum_j \frac{d_j^2}{d_j^2+\lambda}", "∑ⱼ(dⱼ²/(dⱼ² + λ))"),
        (r"\frac{a+b}{2c}", "(a + b)/(2c)"),
        (r"\frac{1}{2} x", "(1/2)x"),
        (r"a/\frac{b}{c}", "a/(b/c)"),
        (r"\frac{\frac{a}{b}}{c}", "(a/b)/c"),
        (r"\frac12", "1/2"),
        (r"\sigma/\sqrt{2n}", "σ/√(2n)"),
        (r"\sqrt{n} x", "√n x"),
        (r"\sqrt[3]{x}", "³√x"),
        (r"e^{-\mu x} y", "e^(−μx) y"),
        (r"-a - (-b)", "−a − (−b)"),
        (r"\lambda_{\max} = 2\|X^\top y\|_\infty", "λ_max = 2‖Xᵀy‖_∞"),
        (r"\operatorname{tr}(S) \le \log n", "tr(S) ≤ log n"),
        (r"x \text{ if } x > 0", "x if x > 0"),
        (r"\left( \frac{a}{b} \right)^2", "(a/b)²"),
        (r"\hat\beta_1", "β̂₁"),
        (r"1{,}000 \times 5\%", "1,000 × 5%"),
    ],
)
def test_a_formula_keeps_its_meaning(tex, shown):
    assert latex_to_unicode(tex) == shown


def test_code_and_money_are_not_mathematics():
    text = "`a = $x^2$` costs $5 or $6"
    assert plain_text(text) == text


PIECES = [
    *"{}^_[]()&~ a2-",
    r"\frac",
    r"\sqrt",
    r"\text",
    r"\left",
    r"\hat",
    r"\begin",
    r"\\",
    r"\x",
]


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=20))
def test_broken_latex_leaves_no_command(pieces):
    assert "\\" not in latex_to_unicode(" ".join(pieces))


@pytest.mark.parametrize("opening", ["{", r"\frac{", r"\sqrt[", "x^{", r"\hat"])
def test_deep_nesting_is_cut_off(opening):
    assert "\\" not in latex_to_unicode(f"{opening} " * 3000)


def test_markdown_does_not_eat_mathematics(capsys):
    print_markdown("$w^* x^*$ and p<n and q>m\n\n| a |\n|-|\n| $|x| + |y|$ |")
    output = capsys.readouterr().out
    assert "w*x* and p<n and q>m" in output
    assert "|x| + |y|" in output


def test_text_cannot_drive_the_terminal(capsys):
    say("\x1b[2J[bold]x")
    print_markdown("\x1b]0;title\x07")
    output = capsys.readouterr().out
    assert "\x1b" not in output
    assert "[bold]x" in output


def texts(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for entry in value.values() if isinstance(value, dict) else value:
            yield from texts(entry)


def test_no_text_of_the_bank_shows_latex_or_overflows(capsys):
    library = load_library()
    records = [*(draw(item, 1) for item in library.items.values()), *library.topics.values()]
    for record in records:
        fields = msgspec.to_builtins(record) | {"origin": ""}
        print_markdown("\n\n".join(text for text in texts(fields) if "$" in text or "\\" in text))
        output = capsys.readouterr().out
        assert not RAW_LATEX.search(output), record.id
        assert all(len(line) <= 80 + line.count("\u0302") + 4 for line in output.splitlines())


def test_every_command_in_the_bank_is_known():
    """An unknown one would be shown as its bare name."""
    library = load_library()
    records = msgspec.to_builtins([*library.items.values(), *library.topics.values()])
    formulas = [m[2] or m[3] or "" for text in texts(records) for m in MATHEMATICS.finditer(text)]
    names = {t[1:] for tex in formulas for t in latex._TOKEN.findall(tex) if t[1:].isalpha()}
    unknown = {name for name in names if name in latex_to_unicode(rf"\{name}{{1}}{{2}}")}
    assert unknown <= latex._FUNCTIONS
