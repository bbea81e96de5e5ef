"""RE2 patterns over UTF-8 bytes. They run in linear time, so they are safe on strangers' text."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple, cast

import re2

_SET_MEMORY = 64 << 20
_ANYWHERE = re2._Anchor.UNANCHORED


class PatternError(ValueError):
    """A pattern that RE2 cannot compile."""


def encode(text: str) -> bytes:
    return text.encode("utf-8", errors="replace")


def _options(max_memory: int = 8 << 20) -> Any:
    options = re2.Options()
    options.case_sensitive = False
    options.log_errors = False
    options.max_mem = max_memory
    return options


class Hit(NamedTuple):
    """One match. Offsets count bytes; `groups` holds the named groups that took part."""

    start: int
    end: int
    text: str
    groups: dict[str, str]


class Pattern:
    """A pattern that ignores case, in which `^` and `$` match at each line. Compiled on first use."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.encoded = encode(f"(?m){source}")

    @cached_property
    def _compiled(self) -> Any:
        try:
            return re2.compile(self.encoded, _options())
        except re2.error as error:
            reason = error.args[0]
            raise PatternError(reason.decode(errors="replace") if isinstance(reason, bytes) else reason) from None

    @cached_property
    def groups(self) -> dict[str, int]:
        return {name.decode(): index for name, index in self._compiled.groupindex.items()}

    @cached_property
    def _spans(self) -> Callable[[Any, bytes, int, int], list[tuple[int, int]]]:
        # The binding itself: the wrapper around it costs several times what a search of a report does.
        return cast("Callable[..., list[tuple[int, int]]]", self._compiled._regexp.Match)

    def search(self, data: bytes | str, start: int = 0) -> Hit | None:
        if isinstance(data, str):
            data = data.encode("utf-8", "replace")
        spans = self._spans(_ANYWHERE, data, start, len(data))
        first, last = spans[0]
        if first < 0:
            return None
        groups = {
            name: data[spans[index][0] : spans[index][1]].decode(errors="replace")
            for name, index in self.groups.items()
            if spans[index][0] < spans[index][1]
        }
        return Hit(first, last, data[first:last].decode(errors="replace"), groups)

    def hits(self, data: bytes, limit: int) -> Iterator[Hit]:
        position = 0
        for _ in range(limit):
            if position > len(data) or (hit := self.search(data, position)) is None:
                return
            yield hit
            position = max(hit.end, hit.start + 1)


class PatternSet:
    """Tells in one pass which of many patterns occur, so that only those need a search."""

    def __init__(self, patterns: Sequence[Pattern]) -> None:
        self._patterns = patterns

    @cached_property
    def _compiled(self) -> Any:
        compiled = re2.Set.SearchSet(_options(_SET_MEMORY))
        for pattern in self._patterns:
            compiled.Add(pattern.encoded)
        compiled.Compile()
        return compiled

    def matching(self, data: bytes) -> list[int]:
        return sorted(self._compiled.Match(data) or ()) if self._patterns else []
