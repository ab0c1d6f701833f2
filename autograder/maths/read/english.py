"""The English words that may stand around an answer, each reduced to one spelling.

A word that is not listed here, or among the part's own names, is never skipped.
"""

import re
from functools import lru_cache

from autograder.maths.read.vocabulary import GREEK, NICKNAMES

SQUARED_BIAS = r"squared? bias|bias squared|bias ?(?:\^|\*\*) ?[{(]?2[})]?|bias_?(?:2|sq)"
#: Phrases with one meaning, and the word that stands for them. Earlier entries match first.
_PHRASES = {
    "sqbias": SQUARED_BIAS,
    "noise": r"irreducible(?: error| noise)?",
    "se": r"standard errors?|std\.? ?err(?:or)?|s\.e\.?",
    "sd": r"standard deviations?|std\.? ?dev|st\.? ?dev|std|s\.d\.?",
    "df": r"degrees? of freedom|e?dofs?|edf|d\.o?\.?f\.?",
    "ess": r"effective (?:sample )?size|effective (?:rows|samples)|n_?(?:eff|ess)",
    "ols": r"least[- ]squares|lsq?",
    "loo": r"leave[- ]one[- ]out|loo[-_ ]?cv",
    "cv": r"cross[- ]validation",
    "insample": r"in[- ]sample|(?<=err_)in|(?<=mse_)in",
    "heldout": r"held[- ]?out|hold[- ]?out|left[- ]out",
    "test": r"out[- ]of[- ]sample|generali[sz]ation|testing|(?<=_)out",
    "error": r"(?:mean[- ])?sq(?:uared?|\.)? err(?:ors?)?|errors?|err|e?mses?|risks?|loss|epe|mspe",
    "nonzero": r"non[- ]?zeros?",
    "times": r"times (?:larger|bigger|higher|greater|more|as (?:large|big|high|much|great))",
    "atmost": r"at (?:the )?most|no more than|up to|or (?:fewer|less)|bounded by",
    "atleast": r"at least|no (?:fewer|less) than|or (?:more|above|larger|greater)",
    "below": r"(?:less|smaller) than|under",
    "above": r"(?:greater|larger|more) than",
    "row": r"data ?points?|samples?|observations?|obs|examples?|points?|instances?|records?",
    "train": r"training",
    "validation": r"val|valid",
    "new": r"fresh|next|updated",
    "variance": r"var",
    "covariance": r"cov",
    "weight": r"coefficients?|coeff?s?",
    "parameter": r"params?",
    "gradient": r"grad|nabla",
    "increase": r"increase[sd]|rises?|(?:goes )?up|higher|more|extra|excess|worse|exceeds?",
    "decrease": r"decrease[sd]|falls?|(?:goes )?down|lower|less|smaller|reduction",
    "difference": r"diff",
    "fraction": r"shares?|proportions?|frac",
    "ratio": r"factors?",
    "probability": r"prob|pr|chance",
    "penalty": r"penalties|regulari[sz]ation",
    "min": r"minimum|smallest|lowest|least",
    "max": r"maximum|largest|highest",
    "best": r"optimal|optimum",
    "stop": r"stopp(?:ed|ing)",
    "restore": r"restor(?:ed|ing)",
    "keep": r"kept",
    "drop": r"dropp(?:ed|ing)",
    "dollar": r"usd|bucks",
    "dimension": r"dim",
    "number": r"count|num",
    "inf": r"infinity|infty",
}
#: Finds any of the phrases. A group for each would make the search several times slower.
_PHRASE = rf"(?<![a-z])(?=[a-z])(?:{'|'.join(_PHRASES.values())})(?![a-z])"
_NAMED_PHRASE = "|".join(f"(?P<{word}>{phrases})(?![a-z])" for word, phrases in _PHRASES.items())
_NICKNAMES = {short: name for name, shorts in NICKNAMES.items() for short in shorts}


def _set(text: str) -> frozenset[str]:
    """The words, each with and without a final s, since `words` removes that of a plural."""
    return frozenset(word for typed in text.split() for word in (typed, _singular(typed)))


def _singular(word: str) -> str:
    plural = len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us", "bias"))
    return word[:-1] if plural else word


#: Names for the answer, whatever was asked.
ANY_ANSWER = _set("answer ans result value solution it that this which final total")
#: Words that say nothing about the value or about which quantity it is.
FILLERS = ANY_ANSWER | _set(
    "a an the of its their is are be was will would should must can in on at to for by with as "
    "from about approx approximately roughly around nearly circa ca exactly just simply only "
    "i j we you they them think guess believe maybe probably perhaps say my get got gives "
    "need needed required use choose chosen pick set take there here all altogether overall "
    "respectively resp rounded expected expect mean average avg effective best opt star hat number "
    "tends approaches converges goes comes stays still again also then so and hmm ok um well"
)
#: Words that change a value, or make it another quantity. Only a part's own names can admit one.
CHANGERS = _set(
    "not no never none nor or but except than without unless if isn don doesn wrong "
    "increase decrease fewer additional further another other new old remaining left each per "
    "atmost atleast below above over between beyond plus minus negative times twice double "
    "half third quarter tenth hundredth squared square cubed root sqrt log ln exp inverse "
    "reciprocal abs absolute sum product ratio fraction percent percentage complement scaled "
    "hundred thousand million billion dozen pair cent one two three four five ten"
)
#: Words that tell one quantity from another, so that a prompt's use of them admits nothing.
QUANTITIES = _set("bias noise ridge lasso slope intercept residual rank") | _PHRASES.keys() - {
    *("row", "number", "best", "dimension", "parameter")
}
#: Things that are counted, which a part with no `unit` accepts after its number.
COUNTED = _set(
    "row column feature parameter weight epoch step iteration fold fit refit model times way "
    "labelling labeling degree df dimension term item entrie class tree layer neighbour neighbor"
)
#: Words with which a remark offers another answer, or works on the one given.
CORRECTIONS = _set(
    "maybe perhaps possibly probably could might also mean meant really should correct before "
    "add added adding subtract subtracting divide divided multiply multiplied excluding ignoring"
)
#: Words that take back what was said before.
RETRACTIONS = _set("or but actually wait instead rather sorry oops either unless wrong")


@lru_cache(maxsize=4096)
def words(text: str) -> tuple[str, ...]:
    """The words and numerals of tidied text, in lower case, with one spelling for one meaning."""
    text = re.sub(r"Delta", " difference ", text).lower()
    text = re.sub(r"'s\b", " ", text)
    text = re.sub(_PHRASE, _word_for, text)
    found = re.findall(r"[a-z]+|§-?[\d.]+|\d+(?:\.\d+)?", text)
    return tuple(_NICKNAMES.get(word) or _singular(word) for word in found)


def _word_for(phrase: re.Match[str]) -> str:
    named = re.compile(_NAMED_PHRASE).match(phrase.string, phrase.start())
    assert named
    return f" {named.lastgroup} "


def starts_with_filler(text: str) -> bool:
    first = re.match(r"\s*([a-z]{2,}) ", text)
    return bool(first and first[1] in FILLERS)


def is_symbol(word: str) -> bool:
    return word in GREEK or word in _NICKNAMES or (len(word) == 1 and word.isalpha())


def is_numeral(word: str) -> bool:
    return word[0].isdecimal() or word[0] == "§"
