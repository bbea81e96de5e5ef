"""Tells which of many patterns may occur in a text by the strings that they need."""

from collections import defaultdict
from collections.abc import Sequence
from operator import itemgetter
from typing import NamedTuple

from ahocorasick_rs import BytesAhoCorasick, Implementation

from cuda_medic.reading.keywords import Choice, fold, keywords_of, shortest_of
from cuda_medic.reading.lazy import cached_property
from cuda_medic.reading.patterns import Pattern, PatternSet, encode

_MOST_CHOICES = 3
_PIECE = 1 << 16  # A search lists every occurrence, and keeps other threads waiting meanwhile.
_SHORTEST = 3  # bytes; a shorter string is in most texts, and many times


class _Index(NamedTuple):
    automaton: BytesAhoCorasick
    longest: int
    loose: list[int]  # the patterns that have no telling keyword
    sieve: PatternSet | None
    # For each keyword, the patterns that it calls up, with the further choices that they have to meet.
    called: dict[int, list[tuple[int, tuple[tuple[int, ...], ...]]]]


class KeywordFilter:
    """It never misses a pattern that matches."""

    def __init__(self, patterns: Sequence[Pattern], *, sift_below: int | None = None) -> None:
        """With `sift_below`, patterns with no keyword of that many bytes are left to RE2, at more cost in memory."""
        self._patterns, self._sift_below = patterns, sift_below

    @cached_property
    def _index(self) -> _Index:
        numbers: dict[str, int] = {}
        loose, called = [], defaultdict(list)
        for position, pattern in enumerate(self._patterns):
            alternatives = keywords_of(pattern.source)
            if not all(
                choices and shortest_of(choices[0]) >= (self._sift_below or _SHORTEST) for choices in alternatives
            ):
                loose.append(position)
                continue
            for choices in alternatives:
                telling = [_sufficient(each) for each in choices[:_MOST_CHOICES] if shortest_of(each) >= _SHORTEST]
                first, *rest = [tuple([numbers.setdefault(s, len(numbers)) for s in choice]) for choice in telling]
                for number in first:
                    called[number].append((position, tuple(rest)))
        keywords = [encode(keyword) for keyword in numbers]
        automaton = BytesAhoCorasick(keywords, implementation=Implementation.ContiguousNFA)
        sieve = PatternSet([self._patterns[position] for position in loose]) if self._sift_below else None
        return _Index(automaton, max(map(len, keywords), default=0), loose, sieve, dict(called))

    def candidates(self, data: bytes) -> list[int]:
        automaton, longest, loose, sieve, called = self._index
        folded = fold(data)
        present: set[int] = set()
        for start in range(0, len(folded), _PIECE):
            piece = folded[start : start + _PIECE + longest]
            present.update(map(itemgetter(0), automaton.find_matches_as_indexes(piece, overlapping=True)))
        possible = {loose[index] for index in sieve.candidates(data)} if sieve else set(loose)
        for number in present:
            for position, choices in called.get(number, ()):
                for choice in choices:
                    if present.isdisjoint(choice):
                        break
                else:
                    possible.add(position)
        return sorted(possible)


def _sufficient(choice: Choice) -> list[str]:
    """Where `error` will do, `errors` adds nothing."""
    kept: list[str] = []
    for string in sorted(choice, key=len):
        if not any(map(string.__contains__, kept)):
            kept.append(string)
    return kept
