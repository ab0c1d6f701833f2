"""Puts similar answers next to each other. Similarity never suggests a score."""

import re
import zlib
from collections.abc import Sequence
from functools import cache

import numpy as np

_FEATURES = 512
#: Larger sets are halved first, which keeps the time close to linear.
_MOST_TO_CHAIN = 200


def similar_order(texts: Sequence[str]) -> list[int]:
    """Return the texts' positions, ordered so that neighbours share their rarer words."""
    feature = cache(lambda word: zlib.crc32(word.encode()) % _FEATURES)
    vectors = np.zeros((len(texts), _FEATURES), dtype=np.float32)
    for row, text in enumerate(texts):
        vectors[row, list(map(feature, set(re.findall(r"\w+", text.casefold()))))] = 1
    vectors *= np.log((1 + len(texts)) / (1 + vectors.sum(axis=0)))
    vectors /= np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9)
    return _arranged(vectors, np.arange(len(texts)))


def _arranged(vectors: np.ndarray, rows: np.ndarray) -> list[int]:
    if len(rows) <= _MOST_TO_CHAIN:
        return rows[_chain(vectors[rows])].tolist()
    centred = vectors[rows] - vectors[rows].mean(axis=0)
    # A few steps of power iteration find the direction in which the texts differ most.
    direction = centred[0]
    for _ in range(5):
        direction = centred.T @ (centred @ direction)
        direction /= max(np.linalg.norm(direction), 1e-9)
    halves = np.array_split(rows[np.argsort(centred @ direction, kind="stable")], 2)
    return [row for half in halves for row in _arranged(vectors, half)]


def _chain(vectors: np.ndarray) -> list[int]:
    """Start from the most typical text, and always go on to the nearest that is left."""
    similarity = vectors @ vectors.T
    chain: list[int] = []
    nearness = similarity.sum(axis=0)
    for _ in vectors:
        chain.append(int(nearness.argmax()))
        similarity[:, chain[-1]] = -1
        nearness = similarity[chain[-1]]
    return chain
