"""Read one piece of mathematics in each way that people commonly mean its spelling."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from autograder.maths.problems import TooLarge, UnknownName, Unreadable
from autograder.maths.read.asked import Asked
from autograder.maths.read.english import FILLERS
from autograder.maths.read.numerals import in_digits
from autograder.maths.read.reader import parse
from autograder.maths.read.symbols import Symbols
from autograder.maths.read.tidy import Tidied
from autograder.maths.read.vocabulary import GREEK
from autograder.maths.tree import Node, is_plain_number, number

MAX_RESPELLED = 8
#: Mathematics said in words. Speech has no brackets, so these readings are guesses.
_SPOKEN = {
    r"\b(?:the )?(?:square )?root(?: of)?\b": " sqrt ",
    r"\blog(?:arithm)?(?: to)? base (\d+) of (.*)": r"log_\1(\2)",
    r"\b(?:the )?(trace|log|sign|norm|inverse|mean|max|min|sqrt|exp|det) of\b": r" \1 ",
    r"\b(?:the )?(sum|max) (?:over|for) (?:all )?([i-m])\b(?: of\b)?": r" \1_\2 ",
    r"\b(?:the )?sum of\b": " sum ",
    r"\A(.*?)\b(sum|max)\b(.*?)\s+over (?:all )?([i-j])\s*\Z": r"\1\2_\4 \3",
    r"\s*\bsquared\b": "^2 ",
    r"\s*\bcubed\b": "^3 ",
    r"\s*\btransposed?\b(?!\s*\()": "' ",
    r"\s*\binverse\b(?!\s*\()": "^-1 ",
    r"\s*\bto the(?: power(?: of)?)?\b": "^",
    r"(?<=\w) +(hat|bar)\b": r"_\1",
    r"\b(?:over|divided by|out of)\b|(?<=\d) +in +(?=\d)": "/",
    r"\btimes\b|\bmultiplied by\b": "*",
    r"\btwice\b": " 2*",
    r"(?<=[\d)%]) +of\b": "*",
    r"\bplus\b": "+",
    r"\b(?:minus|negative)\b": "-",
}
_IS_SPOKEN = re.compile(
    r"\b(?:of|over|for|root|base|squared|cubed|transposed?|inverse|to|hat|bar|by|in|times|twice"
    r"|plus|minus|negative)\b"
).search
#: Spellings with a second meaning: each pattern, and what it may stand for.
_SECOND_MEANINGS = {
    r"\blog(?!2\b|10\b)(\d+)(?=\s*[(\[{])": r"log_\1",
    r"(?<=[)\]])\+(?=\s*(?:[/*)]|\Z))": "_+",
    r"(?<![\d.,])([1-9]\d{0,2}),(\d{3})(?![\d,])": r"\1\2",
    r"(?<![\d.,])([1-9]\d{0,2}),(?=\d{3}(?![\d,]))": r"\1.",
    r"(\^|\*\*)\s*(-?1/\d)(?![\d.])": r"^(\2)",
    r"\b(log|ln) +(\w+) ?/ ?(?!log|ln)(\w+)": r"\1(\2/\3)",
    r"(?<=\d)!+\s*\Z": "",
    r"\A(\s*-?\d(?:\.\d+)?) ?[*·] ?10(-\d+)\s*\Z": r"\1e\2",
    r"\b(sum|max)\s*([ij])\b": r"\1_\2",
}
_HAS_SECOND_MEANING = re.compile("|".join(_SECOND_MEANINGS)).search
_SHARE = re.compile(
    r"\s*(?P<count>\d+(?:\.\d+)?)(?: ?/ ?|(?P<noun> [a-z]+s)? +(?P<open>\()?(?:out )?of "
    r"(?:the |all )?)(?P<total>\d+)(?(open)\))\s*"
).fullmatch
#: Other ways to set out a list: numbered, with bullets, as in R, and fractions with spaces.
_LIST_LAYOUTS = [
    {r"\A\s*\(?[1a][.)]\s+": "", r",?\s+\(?[2-9b-h][.)]\s+": "; "},
    {r"\A\s*[-*·] (?=.*\n)": "", r"\n\s*[-*·] ": "; "},
    {r"\A\s*(?:c\(|[<⟨])(.*)[)>⟩]\s*\Z": r"\1"},
    {r"(?<=\d) +(?=-?[\d.]+/\d)|(?<=/\d) +(?=-?\d)": "; "},
]


class Reading(NamedTuple):
    tree: Node
    #: The reading needed a guess. It can make an answer right, but never wrong.
    guessed: bool = False


def readings(source: Tidied, symbols: Symbols, asked: Asked, length: int | None) -> list[Reading]:
    """Every reading, the literal one first. With none, raises the literal one's problem."""
    if not length and not asked.power_of_ten and is_plain_number(source.text.strip(), asked.whole):
        return [Reading(number(source.text.strip()))]
    found: list[Reading] = []
    problems: list[Unreadable] = []
    for variant, guessed in _variants(in_digits(source, symbols), symbols, asked, length):
        try:
            reading = _respelled(variant, symbols, asked, length)
        except TooLarge:
            raise
        except Unreadable as problem:
            problems.append(problem)
            continue
        if all(reading.tree != other.tree for other in found):
            found.append(Reading(reading.tree, guessed or reading.guessed))
    if not found:
        raise problems[0]
    return found


def _variants(
    source: Tidied, symbols: Symbols, asked: Asked, length: int | None
) -> Iterator[tuple[Tidied, bool]]:
    """The text, then its other spellings, each with whether it is a guess."""
    yield source, False
    for pattern, meaning in _SECOND_MEANINGS.items() if _HAS_SECOND_MEANING(source.text) else []:
        if re.search(pattern, source.text):
            yield source.rewritten({pattern: meaning}), False
    for layout in _LIST_LAYOUTS if length else []:
        if re.search(next(iter(layout)), source.text, re.DOTALL):
            yield source.rewritten(layout), False
    if asked.whole and re.fullmatch(r"\s*[1-9]\d{0,2}\.\d{3}\s*", source.text):  # 64.000
        yield source.rewritten({r"\.": ""}), False
    if asked.is_count and (share := _SHARE(source.text)) and _is_total(share, asked):
        yield source.part(*share.span("count")), share["total"] not in asked.text
    if asked.power_of_ten and not length:  # `4 billion`, for a number of billions
        scaled = rf"(\1)/1e{asked.power_of_ten}"
        yield source.rewritten({r"(?<=\d) ?B\b": "e9", r"\A(.+)": scaled}), False
    if _IS_SPOKEN(source.text):
        spoken = source.rewritten(_SPOKEN)
        if spoken.text != source.text:
            yield spoken, True
    for word in dict.fromkeys(re.findall("[A-Za-z]{2,}", source.text)):
        # Where r and s are symbols too, `rss` also reads as a product.
        for name in symbols.declared:
            if name.lower() == word.lower() and word not in symbols.spellings:
                yield source.rewritten({rf"(?<![A-Za-z]){word}(?![A-Za-z])": name}), False
    if not asked.has_names:
        return
    if "epsilon" in symbols.spellings and re.search(r"\be\b", source.text):
        yield source.rewritten({r"\be\b": " epsilon "}), True
    # Where x and X are both symbols, the lower case is often typed for the matrix.
    for name in symbols.declared:
        if name.islower() and name.upper() in symbols.declared and name in source.text:
            yield source.rewritten({rf"(?<![A-Za-z_]){name}(?![a-z_]{{2}})": name.upper()}), True
    for name in asked.quantity:
        if name.endswith("_new"):  # An update may call the current value w_t.
            yield source.rewritten({rf"\b({name[:-4]})_(?:[tk0]|old)\b": r"\1"}), True
    if source.text.count("(") == source.text.count(")") + 1:
        # One bracket was left open. It closes at the end, or before a later sign.
        ends = [found.start() for found in re.finditer(r"(?<=[\w)])\s*[-+/]", source.text)]
        for end in [len(source.text), *ends[::-1][:MAX_RESPELLED]]:
            yield source.rewritten({rf"(?<=\A.{{{end}}})": ")"}), True


def _is_total(share: re.Match[str], asked: Asked) -> bool:
    """Whether the 100 of `89 out of 100` or of `89/100` is the question's own total."""
    total = share["total"]
    before = r"\bof (?:the )?" if "/" in share[0] else r"(?<![\d.])"
    is_stated = re.search(rf"{before}{total}\b(?![.,]\d)", asked.text)
    is_worked_out = "/" not in share[0] and int(total) == asked.total
    is_part = float(share["count"]) <= int(total) and asked.allows_beside(share["noun"] or "")
    return is_part and bool(is_stated or is_worked_out)


def _respelled(source: Tidied, symbols: Symbols, asked: Asked, length: int | None) -> Reading:
    """Parse the text, replacing each unknown name that can stand for only one symbol."""
    guessed = False
    unknown: list[UnknownName] = []
    while len(unknown) <= MAX_RESPELLED:
        try:
            return Reading(parse(source, symbols, length), guessed)
        except UnknownName as problem:
            unknown.append(problem)
        word = unknown[-1].word
        meant = _same_symbols(word, symbols)
        if not meant:
            meant, guessed = _abbreviated(word, symbols, asked), True
        if not meant:
            break
        source = source.rewritten({rf"(?<![A-Za-z_]){re.escape(word)}(?!\w)": f" {meant}"})
    raise unknown[-1]


def _same_symbols(word: str, symbols: Symbols) -> str:
    """The symbols that a word spells in another case, or with the 2 of a square: `sigma2`."""
    if word in symbols.spellings:
        return word
    names = [*symbols.spellings, *(["I"] if symbols.has_arrays else [])]
    matches = {name for name in names if name.lower() == word.lower()}
    if len({symbols.spellings.get(name) for name in matches}) == 1:
        return min(matches)
    if square := re.fullmatch(r"(\w*?[A-Za-z])(?:2|_?sq)([A-Za-z]\w*)?", word):
        base, rest = (_same_symbols(piece or "", symbols) for piece in square.groups())
        return f"{base}^2 {rest}" if base and (rest or not square[2]) else ""
    if entry := re.fullmatch(r"([A-Za-z]+)_?([ij]|bar)", word):
        array = symbols.spellings.get(_same_symbols(entry[1], symbols))
        if array and symbols.takes_index(array):
            return f"mean({array})" if entry[2] == "bar" else f"{array}_{entry[2]}"
    if 1 < len(word) <= 3 and word.lower() not in FILLERS:
        letters = [_same_symbols(letter, symbols) or letter for letter in word]
        marks = "Tt" if symbols.has_arrays else ""
        if letters[0] in names and all(letter in (*names, *marks) for letter in letters):
            return "".join(letters)
    return ""


def _abbreviated(word: str, symbols: Symbols, asked: Asked) -> str:
    """The one symbol that `l`, `sig`, `sigma` for s, or `d_j` for d, can be in this item."""
    if not asked.has_names or word in asked.letters:
        return ""
    stem, mark = re.fullmatch(r"(.*?)(2|_[ij]{1,2}|)", word).groups()  # type: ignore[union-attr]
    if mark.startswith("_"):
        return stem if stem in symbols.spellings else ""
    matches = [
        name
        for name in symbols.declared
        if (name in GREEK and name.startswith(stem)) or (stem in GREEK and name == stem[0])
    ]
    if len(matches) == 1:
        return f"{matches[0]}^2 " if mark else matches[0]
    if numbered := re.fullmatch(r"l_?(\d)", word):
        return symbols.spellings.get(f"lambda_{numbered[1]}", "")
    return ""
