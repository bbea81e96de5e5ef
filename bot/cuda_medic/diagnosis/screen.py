"""Rules out most of the built-in conditions' patterns in one pass, where each would take a search of its own."""

from collections.abc import Iterable

from cuda_medic.diagnosis.schema import pattern
from cuda_medic.diagnosis.steps import Check, check
from cuda_medic.reading.keyword_filter import KeywordFilter


class Screen:
    def __init__(self, key: str, sources: Iterable[str]) -> None:
        self._none_found = dict.fromkeys((check(key, source) for source in sources), False)
        self._checks = list(self._none_found)
        self._filter = KeywordFilter([pattern(each.options[0]) for each in self._checks])

    def misses(self, data: bytes) -> dict[Check, bool]:
        missing = self._none_found.copy()
        for index in self._filter.candidates(data):
            del missing[self._checks[index]]
        return missing
