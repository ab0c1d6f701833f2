"""Find which option an answer means, from its letter, its text or a piece of its text."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from autograder.maths.read.tidy import plain

MAX_LENGTH = 1000
MAX_DEPTH = 6
_BRACKETS = re.compile(r"[(\[{]([^()\[\]{}]*)[)\]}](?=(\s*\^)?)")
_LEAD_IN = re.compile(
    r"(?i)\A(?:(?:i (?:think|guess|believe|choose|pick|would say|say)|i'd say|i'll go with|it'?s"
    r"|it is(?= \(?[a-h]\W*\Z)|(?:the |my |final )?(?:answer|choice)(?: is)?|option|letter|ans"
    r"|probably|maybe|definitely)\b[\s:=,]*)+"
)
_LETTER_ALONE = re.compile(r"(?:(?:[Oo]ption |\()(?=[A-H]))?([A-Za-z])\)?")
_LETTER = re.compile(r"(?i)[(\[]?([a-z])(?:\s*[)\].:,;=]+|\s+[-–—]|\s|\Z)\s*(.*)", re.DOTALL)
_LAST_LETTER = re.compile(
    r"(?i)(.+?)[\s,]*(?:\((?:option )?([a-h])\)|\b(?:so|option) ([a-h]))", re.DOTALL
)
_REASON = re.compile(r"(?i)[\s,(]*\b(?:because|since)\b.*", re.DOTALL)
_HEDGE = re.compile(r"(?i:\b(?:or|actually|instead|wait|rather)\b)|\b[B-H]\b(?!\w|')")
_SKIPPED = {"a", "an", "the", "it", "its", "is", "are", "be", "of", "that", "they", "their", "one"}
_SKIPPED |= {"those", "will", "would", "get", "text", "mathrm"}
_NEGATIONS = {"not", "no", "neither", "nor", "never", "cannot", "without", "hardly", "free", "none"}
_REJECTIONS = {"wrong", "false", "incorrect", "except", "but", "maybe", "both", "also", *"bcdefgh"}
_JOINS = {",", ";", ".", ":", "and", "but", "so"}
#: Words that a short description may add, and words that alone describe no option.
_LINKS = {"per", "in", "on", "for", "to", "each", "first", "next", "last"}
_OPINIONS = {"true", "right", "correct", "fine", "good", "bad", "all", "too", "other", "rest"}
#: Notation and British spellings in tidied text, and the one form in which they are compared.
_NOTATION = {
    r"\\frac\s*\{([^{}]*)\}\s*\{([^{}]*)\}": r"{\1}/{\2}",
    r"(?<=[\w)|‖]) ?\*\* ?(?=[\d(-])": "^",
    r"\^\s*\{?\s*T\b|\.T\b": " ",
    r"(?<=\w)\*(?=\s*\))": " star",
    r"\b([A-Za-z])hat\b": r"\1 hat",
    r"(?<=\b[Pp]\()(\w+) given ": r"\1|",
    "‖": "||",
    r"(?<=[a-z]{3})our(?=s?\b)": "or",
    r"(?<=[a-z]{3})is(?=(?:e[sd]?|ing|ation)\b)": "iz",
}


def options_meant(answer: str, options: Mapping[str, str]) -> set[str]:
    """The letters of the options that the answer may mean. Only a single letter is certain."""
    text = answer[: MAX_LENGTH + 1].strip().strip("\"'`*").rstrip("?!. ")
    if len(text) > MAX_LENGTH:
        return set()
    if (alone := _LETTER_ALONE.fullmatch(text)) and (letter := alone[1].upper()) in options:
        return {letter}
    if whole := _with_words(text, options):
        return whole
    text = without_frame(text)[0]
    by_text = _with_piece(text, options) or _with_piece(_without_glosses(text, options), options)
    first, last = _LETTER.fullmatch(text), _LAST_LETTER.fullmatch(text)
    if first and first[1].upper() in options:
        letter, rest = first[1].upper(), first[2]
    elif last and (last[2] or last[3]).upper() in options:
        letter, rest = (last[2] or last[3]).upper(), last[1]
    else:
        return by_text
    if re.fullmatch(r"(?i)\W*(?:i (?:think|guess)|is (?:right|correct))?\W*", rest):
        return {letter}
    if letter in (named := _with_piece(rest, options, every=True)):
        return {letter}
    if text.startswith("a "):  # an article
        return by_text
    if named or by_text:
        return named | {letter} if named else by_text
    return {letter} if _is_comment(text, rest, options[letter], options.values()) else set()


def without_frame(text: str) -> tuple[str, str]:
    """The answer without a lead-in such as `I think` or a closing reason, and that reason."""
    text = _LEAD_IN.sub("", text.strip().rstrip("?!"))
    if (reason := _REASON.search(text)) and not _HEDGE.search(reason[0]):
        return text[: reason.start()], reason[0]
    return text, ""


def may_add_option(reason: str, options: Mapping[str, str], chosen: Iterable[str]) -> bool:
    """Whether a reason may go on to another option, as `since they help, as does pruning` does."""
    own = {word for letter in chosen for word in _words(options[letter])} | _JOINS | _LINKS
    foreign = {word for option in options.values() for word in _words(option)} - own
    adds = re.search(r"(?i)\b(?:too|also|as well|plus|[b-h]|a(?=\W*\Z))\b", reason)
    return bool(adds or re.search(r"\bA\b", reason) or foreign & set(_words(reason)))


def options_described(text: str, options: Mapping[str, str], any_order: bool) -> set[str]:
    """The options that have this text as a piece or, failing that, have its words in one clause."""
    typed = [word for word in _words(text) if word not in _LINKS]
    if whole := _with_words(text, options):
        return whole
    if set(typed) <= _OPINIONS | _NEGATIONS | _REJECTIONS:
        return set()
    return _with_piece(text, options) or {
        letter
        for letter, option in options.items()
        if any(_shortens(typed, clause, any_order) for clause in _clauses(option))
    }


def _shortens(typed: list[str], clause: list[str], any_order: bool) -> bool:
    """Whether the words are the clause with some left out, but no negation or arithmetic."""
    if not all(word.isalpha() and word not in _NEGATIONS for word in set(clause) - set(typed)):
        return False
    remaining = iter(clause)
    return all(word in (clause if any_order else remaining) for word in typed)


def _without_glosses(text: str, options: Mapping[str, str]) -> str:
    """The text without a preposition or a bracketed word that no option has: `the mode (MAP)`."""
    known = _NEGATIONS | _REJECTIONS | {"a", *_words(" ".join(options.values()))}

    def kept(gloss: re.Match[str]) -> str:
        return gloss[0] if gloss[1].lower() in known or set(_words(gloss[1])) & known else ""

    text = re.sub(r"(?i)\A(across|over|by|from|with|on|in|at|to|use|using|just)\b", kept, text)
    return re.sub(r"(?<=\w) \(([\w-]+)\)", kept, text)


def _is_comment(text: str, comment: str, chosen: str, options: Iterable[str]) -> bool:
    """Whether the words after a letter leave it standing, as in `D - same as least squares`."""
    set_apart = re.match(r"[(\[]?[A-Za-z](?:\s*[)\].:,;]|\s+[-–—(])", text)
    own, typed = set(_words(chosen)), set(_words(comment))
    # A word that only other options have may be meant for one of them.
    foreign = {word for option in options for word in _words(option) if word.isalnum()} - _JOINS
    doubtful = (foreign | _NEGATIONS | _REJECTIONS) - own
    return bool(set_apart and typed) and not _HEDGE.search(comment) and not typed & doubtful


@lru_cache(maxsize=1024)
def _words(text: str) -> tuple[str, ...]:
    """The words, numbers, signs and punctuation of a text, with no markup and no plural s."""
    text = plain(text)
    for pattern, spelling in _NOTATION.items():
        text = re.sub(pattern, spelling, text)
    text = re.sub(r"\blam(?:da)?\b", "lambda", text.lower().replace("n't", " not"))
    text = re.sub(r"(?<=[a-z]{2})-(?=[a-z]{2})", " ", text)
    for _ in range(MAX_DEPTH):
        text = _BRACKETS.sub(_grouping, text)
    found = re.findall(r"[^\W\d_]+|\d+(?:\.\d+)?|[^\w\s$\\{}()\[\]*·`'\"]", text)
    kept = [word for word in found if word not in _SKIPPED]
    return tuple(x.removesuffix("s") if len(x) > 3 and x != "less" else x for x in kept)


def _grouping(brackets: re.Match[str]) -> str:
    """Mark brackets on which a formula's value depends, and remove any others."""
    inside, is_raised = brackets[1], brackets[2]
    matters = re.search(r"\S\s*[-+/]", inside) or (is_raised and len(inside.strip()) > 1)
    return f" ⟦ {inside} ⟧ " if matters else f" {inside} "


@lru_cache(maxsize=1024)
def _clauses(text: str) -> list[list[str]]:
    clauses: list[list[str]] = [[]]
    for word in _words(text):
        if word in _JOINS:
            clauses.append([])
        else:
            clauses[-1].append(word)
    return [clause for clause in clauses if clause]


def _with_words(text: str, options: Mapping[str, str]) -> set[str]:
    """The options whose whole text this is."""
    exact = {
        letter for letter, option in options.items() if option.strip(" .\n$") == text.strip("$")
    }
    typed = _clauses(text)
    return exact or {
        letter for letter, option in options.items() if typed == _clauses(option) != []
    }


def _with_piece(text: str, options: Mapping[str, str], every: bool = False) -> set[str]:
    """The options that hold each clause of the text. A whole text wins, unless `every` is set."""
    if not every and (whole := _with_words(text, options)):
        return whole
    pieces = _clauses(text)
    if not every and not re.search(r"[^\W\d]", text):  # A bare 2 may mean the second option.
        return set()
    return {
        letter
        for letter, option in options.items()
        if pieces and all(any(_is_in(p, clause) for clause in _clauses(option)) for p in pieces)
    }


def _is_in(piece: list[str], clause: list[str]) -> bool:
    """Whether the piece is in the clause, with no negation or arithmetic of it left out."""
    for start in range(len(clause) - len(piece) + 1):
        end = start + len(piece)
        # In `boosting 500 trees` the number counts something, and is no arithmetic.
        counts = re.match(r"[a-z]+ing \d+ [a-z]{3}", " ".join(clause[end - 1 : end + 2]))
        neighbours = clause[max(start - 1, 0) : start] + ([] if counts else clause[end : end + 1])
        cut = _NEGATIONS & set(clause[:start]) or not all(word[0].isalpha() for word in neighbours)
        if clause[start:end] == piece and not cut:
            return True
    return False
