"""What a part asks for, and whether the words beside an answer name that."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal

from autograder.maths.read import english
from autograder.maths.read.english import is_numeral, is_symbol, words
from autograder.maths.read.numerals import POWERS
from autograder.maths.read.tidy import plain
from autograder.maths.read.vocabulary import ENTRYWISE, FUNCTIONS, GREEK

_PREPOSITIONS = {"of", "per", "in", "on", "for", "with", "by"}
_ARTICLE = r"(?:the|that|this|its) "
_BOUND_WORDS = {
    "upper": {"atmost", "max", "below", "upper", "bound"},
    "lower": {"atleast", "min", "above", "bound"},
    None: set(),
}
#: A name, what stands in brackets after it, and any words after those.
_CALL = re.compile(r"([^(\[{]*)[(\[{]([^()]*(?:\([^()]*\)[^()]*)*)[)\]}]([^()\]}]*)")
#: Any character that is not part of a word, a label or plain punctuation.
_OPERATOR = re.compile(r"[^\w\s§#.,?~()\[\]{}'\"]|'(?!s\b)", re.ASCII)
#: The definitions of two quantities, in any letters, as `spelling` writes them.
_DEFINITIONS = {"error": r"E[a-z_\d]+-[a-z_\d]+\^2", "variance": r"E(\w+)\^2-E\1\^2"}
_DERIVATIVE = re.compile(r"\{?d\w+\}?(?:/|\{)d\w+\}?|\w+'+(?:\(\w+\))?")
#: Words in a formula that is said aloud, and how `spelling` writes them.
_SAID = {"over": "/", "divided by": "/", "plus": "+", "minus": "-", "the": ""}
_SAID_WORD = re.compile(rf"\b(?:{'|'.join(_SAID)})(?= )")


@dataclass(frozen=True)
class Asked:
    """With no `quantity` and no `labels`, nothing is known, and any bare name is accepted."""

    #: Names, symbols and formulas for what is asked.
    quantity: tuple[str, ...] = ()
    #: The names of each entry of a list. A name such as `k = 3` says what the entry is for.
    labels: tuple[tuple[str, ...], ...] = ()
    units: tuple[str, ...] = ()
    bound: Literal["upper", "lower"] | None = None
    #: The answer is a count, so `< 30` does not mean `at most 30`.
    whole: bool = False
    prompt: str = ""
    statement: str = ""
    #: The names of what the item's other parts ask for.
    others: tuple[str, ...] = ()
    #: The item's numbers, by name, with which a step such as `n - 1 = 9` is checked.
    values: tuple[tuple[str, float], ...] = ()
    #: The largest count that the item asks for. This count may be given as a part of it.
    total: float | None = None

    @property
    def has_names(self) -> bool:
        return bool(self.quantity or self.labels)

    @property
    def is_count(self) -> bool:
        return self.whole or bool(self._counted)

    @cached_property
    def power_of_ten(self) -> int:
        """The size of the answer's unit: 9 for a number of billions, and 0 for a plain number."""
        sizes = re.findall(r"(?i)(?:how many|\bin) (thousand|million|billion)", self.prompt)
        return next((POWERS[x] for x in (*self.units, *sizes) if x in POWERS and x[1:]), 0)

    @cached_property
    def own_words(self) -> frozenset[str]:
        names = [name for name in (*self.quantity, *self.units) if not is_formula(name)]
        bound = _BOUND_WORDS[self.bound] - ({"below", "above"} if self.whole else set())
        return frozenset(bound).union(*map(name_words, names))

    @cached_property
    def main_words(self) -> frozenset[str]:
        """The words of which one is enough to name the quantity: `error` for `test error`."""
        names = [name for name in (*self.quantity, *self.units) if not is_formula(name)]
        return frozenset(map(main_word, names))

    @cached_property
    def label_words(self) -> frozenset[str]:
        names = [name for label in self.labels for name in label if not is_formula(name)]
        return frozenset().union(*map(name_words, names))

    @cached_property
    def prompt_words(self) -> frozenset[str]:
        """The prompt's words that may describe the quantity, as in `variance of the line`."""
        taken = english.CHANGERS | english.QUANTITIES | self.label_words
        taken |= {main_word(name) for name in self.others if not is_formula(name)}
        prose = words(re.sub(r"\$.*?\$", " ", self.prompt, flags=re.DOTALL))
        return frozenset(w for w in prose if not is_symbol(w) and not is_numeral(w)) - taken

    @cached_property
    def fillers(self) -> frozenset[str]:
        """The words that say nothing here. `total` does, if another part asks for the total."""
        return english.FILLERS - (set(self.others) - self.own_words)

    @cached_property
    def known_words(self) -> frozenset[str]:
        return self.own_words | self.label_words | self.fillers | self.prompt_words

    @cached_property
    def letters(self) -> frozenset[str]:
        """The Latin and Greek letters to which the item's text gives a meaning."""
        formulas = " ".join(re.findall(r"\$+(.*?)\$", self.text, re.DOTALL))
        formulas = re.sub(r"\\(?:text|operatorname|mathrm)\{.*?\}", " ", formulas)
        found = re.findall(r"\\(?:var)?([A-Za-z]+)|([A-Za-z])", formulas)
        return frozenset(name or letter for name, letter in found if letter or name in GREEK)

    @property
    def text(self) -> str:
        return f"{self.statement} {self.prompt}"

    @cached_property
    def _spelled_text(self) -> str:
        return " ".join(map(spelling, re.findall(r"\$+(.*?)\$", self.text, re.DOTALL)))

    def states(self, formula: str) -> bool:
        """Whether the item's own text has this formula, such as `n = 20`."""
        pattern = rf"(?<![\w^]){re.escape(spelling(formula))}(?![\w^]|\.\d)"
        return bool(re.search(pattern, self._spelled_text))

    def takes_limit(self, symbol: str, limit: str) -> bool:
        """Whether the prompt itself lets the symbol tend to this limit."""
        name = rf"\$\\?{re.escape(symbol)}\$"
        grows = re.search(rf"large {name}|{name} (?:is (?:very )?large|grows)", self.prompt)
        is_written = Asked(prompt=self.prompt).states(f"{symbol} -> {limit}")
        return is_written or bool(grows and words(limit) == ("inf",))

    def is_named_by(self, text: str, of_entry: bool = False) -> bool:
        """Whether a left side is the quantity or, with `of_entry`, an entry of it."""
        if not self.has_names:
            return _is_bare_name(text)
        typed = spelling(text)
        if typed in self._spellings(of_entry):
            return True
        for word, definition in _DEFINITIONS.items():
            if re.fullmatch(definition, typed):
                return word in self.main_words and typed not in map(spelling, self.others)
        if self._is_described_by(text, of_entry):
            return True
        if not (call := _CALL.fullmatch(text.strip())):
            return False
        name, inside = f"{call[1]} {call[3]}", call[2]
        if (call[1].strip(), call[3].strip()) in (("E", ""), ("", "")):
            return self.is_named_by(inside, of_entry)
        # In Var(y_hat) or R(c), the brackets say only what the quantity belongs to.
        multiplies = is_symbol(name.strip(" *")) and re.search("[-+*/^]", inside)
        if multiplies or not call[1].strip()[:1].isalpha():
            return False
        foreign = set(words(inside)) & (english.QUANTITIES | english.CHANGERS) - self.known_words
        quoted = len(inside.split()) > 1 and inside.strip() in self.prompt
        return (quoted or not foreign) and self._is_described_by(name, of_entry, alone=False)

    def _spellings(self, of_entry: bool) -> set[str]:
        labels = [name for label in self.labels for name in label if of_entry]
        return set(map(spelling, [*self.quantity, *labels]))

    def _is_described_by(self, text: str, of_entry: bool, alone: bool = True) -> bool:
        found = words(text)
        if not found or has_operator(text):
            return False
        if re.fullmatch(r"\s*[A-Za-z]\s*", text) and found[0] not in self.main_words:
            # A letter of the learner's own, such as V for a variance.
            initials = {word[0] for word in self.main_words if not is_symbol(word)}
            initials |= {"r", "l"} if "error" in self.main_words else set()
            initials |= {"n"} - dict(self.values).keys() if self.whole else set()
            free = text.strip() == "E" or text.strip() not in self.letters
            if free and found[0] in ({*initials, "x"} if alone else initials):
                return True
        if set(found) <= self.fillers and set(found) & english.ANY_ANSWER:
            return True
        return self._has_only_own_words(text, of_entry)

    def _has_only_own_words(self, text: str, of_entry: bool) -> bool:
        found = set(words(text))
        main, known = self.main_words, self.own_words | self.fillers | self.prompt_words
        if of_entry:
            numerals = set(filter(is_numeral, found))
            main, known = main | self.label_words | numerals, known | self.label_words | numerals
        # Two symbols side by side are a product.
        symbols = [word for word in text.split() if is_symbol(word) and word not in "aIE"]
        return bool(found & main) and found <= known and len(symbols) < 2

    def allows_beside(self, text: str, of_entry: bool = False) -> bool:
        """Whether words next to a value, as in `about 800 rows`, leave its meaning as it is."""
        found = set(words(text))
        if spelling(text.strip().removeprefix("(").removesuffix(")")) in self._spellings(of_entry):
            return True
        if has_operator(text) or self._compares_with_another(text):
            return False
        harmless = self.fillers | (self.own_words & _BOUND_WORDS[self.bound])
        if found - {"a", "i", "j"} <= harmless and not is_symbol(text.strip(" ()")):
            return True
        # A fraction may be a fraction of anything that the prompt names.
        whole = english.QUANTITIES - english.CHANGERS if "fraction" in self.own_words else set()
        if found <= self.known_words | whole and self._is_phrase_of_prompt(text):
            return True
        if found <= self.known_words | {"noise"} and words(text) in self._circumstances:
            return True
        if self.has_names:
            counted = not self.labels and found <= harmless | self._counted
            return counted or self._has_only_own_words(text, of_entry)
        return found <= harmless | self.own_words | self._nouns or (
            of_entry and _is_bare_name(text)
        )

    def _compares_with_another(self, text: str) -> bool:
        """Whether `times BIC` names something else than the prompt's `how many times AIC`."""
        typed, asked = text.partition("times ")[2], self.prompt.partition("how many times ")[2]
        if not typed or not asked:
            return False
        allowed = self.own_words | self.fillers | {"time", *words(asked)}
        return not set(words(f"times {typed}")) <= allowed

    def _is_phrase_of_prompt(self, text: str) -> bool:
        """Whether the words end in a phrase of the prompt, such as `of its starting value`."""
        phrase = re.search(r"\b(?:of|in|on|at|for)(?: [a-z]+){2,}\Z", text.strip())
        return bool(phrase and re.search(re.sub(_ARTICLE, _ARTICLE, phrase[0]), self.prompt))

    @cached_property
    def _circumstances(self) -> frozenset[tuple[str, ...]]:
        """The words of each setting that the prompt gives, such as `with fresh noise`."""
        pattern = rf"\b(with|at|on|under) ({_ARTICLE})?((?:[a-z]+ ){{1,3}}[a-z]+)(?=[,.?])"
        found = re.findall(pattern, self.prompt.replace("*", ""))
        return frozenset(words(" ".join(parts[start:])) for parts in found for start in range(3))

    @cached_property
    def _counted(self) -> frozenset[str]:
        """What the prompt counts, if it asks `how many` once."""
        nouns = re.findall(r"(?i)how many ([a-z]+s)\b", self.prompt)
        return frozenset(words(nouns[0]) if len(nouns) == 1 else ()) - english.CHANGERS

    @cached_property
    def _nouns(self) -> frozenset[str]:
        """For a part with no names: the unit that its prompt asks for, or any counted thing."""
        asked = re.findall(
            r"(?i)(?:how many|number of|(?:, |answer |it )in|\bin(?= [a-z]+s[,?])) ([a-z]+)",
            self.prompt,
        )
        if asked:
            return frozenset(words(" ".join(asked))) - (english.CHANGERS - {"time"})
        return english.COUNTED


def has_operator(text: str) -> bool:
    """Whether the text holds arithmetic. A hyphen in a word and the star of `w*` are none."""
    text = re.sub(r"(?i)bias ?(\^|\*\*) ?[{(]?2[})]?|(?<=[A-Za-z])\s*\*(?=\s*$)|§-", " ", text)
    return bool(_OPERATOR.search(re.sub(r"(?<=[A-Za-z\d])-(?=[A-Za-z]{3})", " ", text)))


@lru_cache(maxsize=4096)
def is_formula(name: str) -> bool:
    """Whether one of a part's names is mathematics, which must be matched whole."""
    text = plain(name)
    if re.fullmatch(r"[^=]+=\s*-?[\d.]+", text):
        return False
    product = len(text.split()) > 1 and any(map(is_symbol, set(text.split()) - {"a"}))
    return (
        has_operator(text)
        or "(" in text
        or "[" in text
        or (product and not re.search(r"\b[a-z]{2} ", text))
    )


@lru_cache(maxsize=4096)
def name_words(name: str) -> tuple[str, ...]:
    """The words of a name. `k = 3` has k, the bare 3, and the mark `§3` for the whole of it."""
    symbol, sign, value = plain(name).partition("=")
    if sign:
        return (*words(symbol)[:1], value.strip(), f"§{float(value)}")
    return words(symbol)


@lru_cache(maxsize=4096)
def main_word(name: str) -> str:
    """The word that says what kind of thing a name is: the base of a symbol, or else the noun."""
    if "_" in name and " " not in name:
        return name_words(name)[0]
    found = [*name_words(name), "of"]
    end = next(place for place, word in enumerate(found) if place and word in _PREPOSITIONS)
    return found[end - 1]


@lru_cache(maxsize=4096)
def spelling(formula: str) -> str:
    """A formula without the details that vary between its spellings."""
    text = re.sub(r"\^\s*\{?\s*T\s*\}?|\.T\b", "'", plain(formula)).replace("**", "^")
    text = re.sub(r"\\frac\s*\{([^{}]*)\}\s*\{([^{}]*)\}", r"\1/\2", text).replace("‖", "||")
    text = re.sub(r"(?<=\|)_2|_?(?:hat|star)(?![a-z])|_(?=bar)", "", text)
    text = re.sub(rf"(?i){english.SQUARED_BIAS}", "sqbias", text)
    text = _SAID_WORD.sub(lambda word: _SAID[word[0]], re.sub("(?<=irreducible) error", "", text))
    text = re.sub(r"[A-Za-z]{2,}", lambda word: _usual_word(word[0]), text)
    text = re.sub(r"[\s*·@{}]", "", text).replace("[", "(").replace("]", ")")
    if text.startswith(("E(", "E|")):
        return re.sub(r"[()]", "", text)
    return text if "(" in text else "+".join(sorted(text.split("+")))


def _usual_word(word: str) -> str:
    usual = "".join(words(word))
    return word if usual == word.lower() and len(word) < 3 else usual


def _is_bare_name(text: str) -> bool:
    """Whether a left side only names something, as `df`, `Var(x)`, `dy/dx` and `slope` do."""
    if _DERIVATIVE.fullmatch(spelling(text)):
        return True
    call = _CALL.fullmatch(re.sub(r"_\{[^{}]*\}", "", text).strip())
    name = call[1] + call[3] if call else re.sub(r"_\{[^{}]*\}", "", text)
    pieces = [word.partition("_")[0] for word in name.rstrip(" *").split()]
    if not pieces or has_operator(name) or not all(piece[:1].isalpha() for piece in pieces):
        return False
    if len(pieces) == 1:
        changes = FUNCTIONS.get(pieces[0]) in (*ENTRYWISE, "inverse", "square", "log2", "log10")
        return not changes and not (call and pieces[0].lower() in ("not", "twice", "half"))
    product = sum(is_symbol(piece) for piece in pieces) > 1
    return not product and not set(words(" ".join(pieces))) & (english.CHANGERS - {"ratio"})
