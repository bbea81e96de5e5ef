"""RE2 patterns over UTF-8 bytes. They run in linear time, so they are safe on strangers' text."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any

import re2

_SET_MEMORY = 64 << 20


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


@dataclass(frozen=True, slots=True)
class Hit:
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

    def hits(self, data: bytes, limit: int) -> Iterator[Hit]:
        for match in islice(self._compiled.finditer(data), limit):
            found = {name: match[index] for name, index in self.groups.items()}
            groups = {name: value.decode(errors="replace") for name, value in found.items() if value}
            yield Hit(match.start(), match.end(), match[0].decode(errors="replace"), groups)

    def search(self, data: bytes | str) -> Hit | None:
        return next(self.hits(encode(data) if isinstance(data, str) else data, 1), None)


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
