"""The searches that conditions make in one part of a report, each made at most once."""

from collections.abc import Collection, Iterable

from cuda_medic.diagnosis.limits import check_budget
from cuda_medic.diagnosis.schema import pattern
from cuda_medic.reading.keyword_filter import KeywordFilter

Groups = dict[str, str]


class Screen:
    """Rules out most of the built-in patterns in one pass, where each would take a search of its own."""

    def __init__(self, sources: Iterable[str]) -> None:
        self._none_found: dict[str, None] = dict.fromkeys(sources)
        self._sources = list(self._none_found)
        self._filter = KeywordFilter([pattern(source) for source in self._sources])

    def misses(self, data: bytes) -> dict[str, None]:
        missing = self._none_found.copy()
        for index in self._filter.candidates(data):
            del missing[self._sources[index]]
        return missing


class Searches(dict[str, Groups | None]):
    """By a pattern's source, the named groups of its first match, or None. `metered` are a repository's patterns."""

    def __init__(self, data: bytes, screen: Screen, metered: Collection[str]) -> None:
        super().__init__(screen.misses(data))
        self._data, self._metered = data, metered

    def __missing__(self, source: str) -> Groups | None:
        if source in self._metered:
            check_budget()
        hit = pattern(source).search(self._data)
        groups = self[source] = hit.groups if hit else None
        return groups
