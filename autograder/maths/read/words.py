"""Split a run of letters into names. The item's symbols decide where each name ends."""

import re
from typing import Any

from autograder.maths.problems import UnknownName, Unreadable
from autograder.maths.read.symbols import Symbols
from autograder.maths.read.vocabulary import CONSTANTS, FUNCTIONS, GREEK
from autograder.maths.tree import node, number

MAX_WORD = 60
#: The kinds and values of a name's tokens, or else the name of a function.
Piece = list[tuple[str, Any]] | str

_BINDER = re.compile(
    r"(?:um|prod|max|min|Sigma|Pi|∑|∏)_\{?\s*([A-Za-z])|\bfor (\w+) in\b|, \(([a-z]), \d+, "
)
#: Functions that people run into their argument, as in `sinx` and `lnb`.
_WRITTEN_WITHOUT_SPACE = {"log", "sin", "cos", "tan", "trace", "sqrt"}


class Words:
    def __init__(self, symbols: Symbols, text: str) -> None:
        self.symbols = symbols
        #: The names that a sum in the text runs over.
        self.bound = {"".join(groups) for groups in _BINDER.findall(text)}

    def is_index(self, letter: str) -> bool:
        return letter in self.bound or (letter in "ijk" and letter not in self.symbols.spellings)

    def split(self, word: str, *, functions: bool) -> list[tuple[int, Piece]] | None:
        """The word as names side by side, longest first, each with its length."""
        if len(word) > MAX_WORD:
            return None
        splits: dict[int, list[tuple[int, Piece]]] = {len(word): []}
        for start in reversed(range(len(word))):
            for end in sorted(splits, reverse=True):
                if piece := self.name(word[start:end], end == len(word), functions):
                    splits[start] = [(end - start, piece), *splits[end]]
                    break
            else:
                # A function may run into its argument or its base: ln2, log_2, sin2x.
                call = re.match(r"([A-Za-z]+)(_\w+|\d\w*)$", word[start:])
                if functions and call and call[1] in FUNCTIONS:
                    splits[start] = [(len(call[1]), FUNCTIONS[call[1]])]
        return splits.get(0)

    def name(self, text: str, ends_word: bool, functions: bool) -> Piece | None:
        if text in self.bound:
            return [("LEAF", node("index", value=text))]
        if text in self.symbols.spellings:
            return [("LEAF", node("name", value=self.symbols.spellings[text]))]
        if self.symbols.has_arrays and (tokens := self._array(text)):
            return tokens
        if not functions:
            return None
        if text in CONSTANTS and (ends_word or text == "pi"):
            return [("LEAF", node("constant", value=CONSTANTS[text]))]
        if text == "True":
            return [("LEAF", number(1))]
        if text == "Sigma":
            return [("LOOP", ("sum", ""))]
        return (
            FUNCTIONS.get(text)
            if ends_word or FUNCTIONS.get(text) in _WRITTEN_WITHOUT_SPACE
            else None
        )

    def _array(self, text: str) -> Piece | None:
        """An entry such as A_ij, a transpose such as the XT of XTX, or an identity."""
        spellings = self.symbols.spellings
        base, _, script = text.rpartition("_")
        if not base and text[-1] in self.bound and text[-1] in "ij":  # dj, inside a sum over j
            base, script = text[:-1], text[-1]
        fits = re.fullmatch(r"[a-z]|[1-9]{1,2}", script) or (
            len(script) == 2 and all(map(self.is_index, script))
        )
        if fits and self._is_array(base):
            return [("LEAF", node("name", value=spellings[base])), ("SUBSCRIPT", list(script))]
        base, mark = text[:-1].removesuffix("_"), text[-1]
        if mark in "Tt" and mark not in (*spellings, *self.bound) and self._is_array(base):
            return [("LEAF", node("name", value=spellings[base])), ("POSTFIX", "transpose")]
        if "I" in spellings:
            return None
        if text == "I" or (text == "Id" and "d" not in spellings):
            return [("LEAF", node("identity"))]
        if text.startswith("I_") and text[2:] in self.symbols.dimensions:
            return [("LEAF", node("identity", node("name", value=text[2:])))]
        if re.fullmatch(r"I_\d\d?", text):
            return [("LEAF", node("identity", number(text[2:])))]
        return None

    def _is_array(self, spelling: str) -> bool:
        name = self.symbols.spellings.get(spelling)
        return name is not None and self.symbols.takes_index(name)


def explained(problem: Unreadable, symbols: Symbols) -> Unreadable:
    """The problem, with a suggestion if it is an unknown word."""
    if not isinstance(problem, UnknownName):
        return problem
    return Unreadable(f"{problem} {_suggestion(problem.word, symbols)}", problem.position)


def _suggestion(word: str, symbols: Symbols) -> str:
    """What an unknown word was probably meant to be."""
    from difflib import get_close_matches

    declared = symbols.declared
    stem = re.fullmatch(r"([A-Za-z]+)(\d)", word)
    close = [f"{stem[1]}^{stem[2]}"] if stem and stem[1] in symbols.spellings else []
    close += [name for name in declared if name.lower() == word.lower()]
    close += [name for name in declared if name.partition("_")[0] == word.partition("_")[0]]
    for names in (declared, FUNCTIONS.values()):
        known = {name.lower(): name for name in names}
        close += [known[name] for name in get_close_matches(word.lower()[:40], known, 1, 0.7)]
    close += [name for name in declared if name in GREEK and name[0] == word]
    if close and declared:
        return f"Did you mean {close[0]}?"
    if declared:
        return f"Write it with the symbols {', '.join(declared)}."
    return "Give just the number, or arithmetic that works it out."
