"""Tells which of many patterns may occur in a text by the strings that they need, and compiles none of them."""

from collections import defaultdict
from collections.abc import Sequence
from operator import itemgetter
from typing import NamedTuple

from ahocorasick_rs import BytesAhoCorasick, Implementation

from cuda_medic.reading.keywords import Choice, fold, keywords_of
from cuda_medic.reading.lazy import cached_property
from cuda_medic.reading.patterns import Pattern, encode

_MOST_CHOICES = 3
_PIECE = 1 << 16  # A search lists every occurrence, and keeps other threads waiting meanwhile.
_SHORTEST = 3  # bytes; a shorter string is in most texts, and many times


class _Index(NamedTuple):
    automaton: BytesAhoCorasick
    longest: int
    always: frozenset[int]
    # For each keyword, the patterns that it calls up, with the further choices that they have to meet.
    called: dict[int, list[tuple[int, tuple[tuple[int, ...], ...]]]]


class KeywordFilter:
    """It never misses a pattern that matches."""

    def __init__(self, patterns: Sequence[Pattern]) -> None:
        self._patterns = patterns

    @cached_property
    def _index(self) -> _Index:
        numbers: dict[str, int] = {}
        always, called = set(), defaultdict(list)
        for position, pattern in enumerate(self._patterns):
            for choices in keywords_of(pattern.source):
                telling = [_shortest(each) for each in choices if min(len(encode(s)) for s in each) >= _SHORTEST]
                numbered = [tuple([numbers.setdefault(s, len(numbers)) for s in c]) for c in telling[:_MOST_CHOICES]]
                if not numbered:
                    always.add(position)
                for number in numbered[0] if numbered else ():
                    called[number].append((position, tuple(numbered[1:])))
        keywords = [encode(keyword) for keyword in numbers]
        automaton = BytesAhoCorasick(keywords, implementation=Implementation.ContiguousNFA)
        return _Index(automaton, max(map(len, keywords), default=0), frozenset(always), dict(called))

    def candidates(self, data: bytes) -> list[int]:
        automaton, longest, always, called = self._index
        folded = fold(data)
        present: set[int] = set()
        for start in range(0, len(folded), _PIECE):
            piece = folded[start : start + _PIECE + longest]
            present.update(map(itemgetter(0), automaton.find_matches_as_indexes(piece, overlapping=True)))
        possible = set(always)
        for number in present:
            for position, choices in called.get(number, ()):
                for choice in choices:
                    if present.isdisjoint(choice):
                        break
                else:
                    possible.add(position)
        return sorted(possible)


def _shortest(choice: Choice) -> list[str]:
    """Where `error` will do, `errors` adds nothing."""
    kept: list[str] = []
    for string in sorted(choice, key=len):
        if not any(map(string.__contains__, kept)):
            kept.append(string)
    return kept
