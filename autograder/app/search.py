"""Finds topics, items, labs and pictures by the words in them. Keys are not searched."""

import re
from dataclasses import dataclass

from autograder.files import without_accents
from autograder.pack.library import Library


@dataclass(frozen=True)
class Listing:
    route: str
    id: str
    kind: str
    title: str
    topic: str
    text: str


def _words(text: str) -> str:
    """Reduce text to its words in lower case, each after a space."""
    return "".join(f" {word}" for word in re.findall(r"[^\W_]+", without_accents(text).casefold()))


class SearchIndex:
    def __init__(self, library: Library) -> None:
        self.listings = [
            Listing(f"topic/{t.id}", t.id, "primer", t.title, t.id, t.primer)
            for t in library.topics.values()
        ]
        for p in library.pictures.values():
            self.listings.append(
                Listing(f"picture/{p.id}", p.id, "picture", p.title, p.topic, p.text)
            )
        for i in library.items.values():
            text = " ".join([i.statement, *(part.prompt for part in i.parts), *i.tags])
            self.listings.append(Listing(f"item/{i.id}", i.id, i.kind, i.title, i.topic, text))
        for x in library.labs.values():
            self.listings.append(Listing(f"lab/{x.id}", x.id, "lab", x.title, x.topic, x.predict))
        self._texts = [
            (_words(f"{each.title} {each.id}"), _words(f"{each.kind} {each.topic} {each.text}"))
            for each in self.listings
        ]

    def find(self, query: str, kind: str = "") -> list[Listing]:
        """Return those in which each word of the query begins a word, matches in titles first."""
        wanted = [f" {word}" for word in _words(query[:200]).split()]
        found = [
            (-sum(word in title for word in wanted), listing)
            for listing, (title, text) in zip(self.listings, self._texts, strict=True)
            if kind in ("", listing.kind) and all(w in title or w in text for w in wanted)
        ]
        return [listing for _, listing in sorted(found, key=lambda pair: pair[0])]
