"""The ways in which an answer fails before its value can be compared."""


class Unreadable(Exception):
    """The text is not mathematics in the item's symbols."""

    def __init__(self, reason: str, position: int | None = None) -> None:
        super().__init__(reason)
        #: An offset into the text as it was typed.
        self.position = position

    def explain(self, text: str) -> str:
        if self.position is None:
            return str(self)
        shown = "".join(char if char.isprintable() else " " for char in text)
        before = shown[max(0, self.position - 20) : self.position]
        after = shown[self.position : self.position + 20]
        return f"{self} See character {self.position + 1}: {(before + '▸' + after).strip()}"


class Unclear(Unreadable):
    """The text reads, but what the learner means by it is not certain."""


class UnknownName(Unreadable):
    def __init__(self, word: str, position: int) -> None:
        super().__init__(f"I could not tell what “{word[:40]}” means in this answer.", position)
        self.word = word


class TooLarge(Unreadable):
    """The text, a value or the work of evaluating it is past a stated limit."""


class ShapeError(Exception):
    """The text reads well, but the shapes of its parts do not fit."""
