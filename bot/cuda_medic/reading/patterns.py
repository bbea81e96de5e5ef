"""RE2 patterns over UTF-8 bytes. They run in linear time, so they are safe on strangers' text."""

import re
from collections.abc import Callable, Iterator, Sequence
from threading import Lock
from typing import Any, NamedTuple, cast
from weakref import WeakSet

import re2

from cuda_medic.reading.lazy import cached_property

# RE2 builds a set's automaton as texts need it, and starts anew at the limit. Larger sets outgrow it again and again.
_PATTERNS_IN_A_SET = 20
_SET_MEMORY = 3 << 19
ESCAPE_OR_CLASS = r"\\.|\[\^?\]?(?:\\.|[^\]\\])*\]"
_LONG_COUNT = re.compile(rf"({ESCAPE_OR_CLASS})|\{{(\d+),\d{{2,}}\}}")
# RE2 has no look-arounds, and its words and digits are ASCII.
_STRICT = re.compile(rf"({ESCAPE_OR_CLASS})|\(\?<?[=!][^()]*\)")
_LOOSE = {r"\b": "", r"\w": r"[\w[:^ascii:]]", r"\d": r"[\d[:^ascii:]]"}
_ANYWHERE = re2._Anchor.UNANCHORED

_living: "WeakSet[Pattern]" = WeakSet()
_living_lock = Lock()


class PatternError(ValueError):
    """A pattern that RE2 cannot compile."""


def encode(text: str) -> bytes:
    return text.encode("utf-8", "replace")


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
        with _living_lock:
            _living.add(self)

    @cached_property
    def _compiled(self) -> Any:
        try:
            # Not `re2.compile`, whose cache would keep what `forget_compiled` lets go.
            return re2._Regexp(self.encoded, _options())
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

    def occurs_in(self, data: bytes | str) -> bool:
        if isinstance(data, str):
            data = encode(data)
        return self._spans(_ANYWHERE, data, 0, len(data))[0][0] >= 0

    def search(self, data: bytes | str, start: int = 0) -> Hit | None:
        if isinstance(data, str):
            data = encode(data)
        spans = self._spans(_ANYWHERE, data, start, len(data))
        first, last = spans[0]
        if first < 0:
            return None
        groups = self._caught(data, spans) if len(spans) > 1 else {}
        return Hit(first, last, data[first:last].decode("utf-8", "replace"), groups)

    def hits(self, data: bytes, limit: int, position: int = 0) -> Iterator[Hit]:
        for _ in range(limit):
            if position > len(data) or (hit := self.search(data, position)) is None:
                return
            yield hit
            position = max(hit.end, hit.start + 1)

    def _caught(self, data: bytes, spans: list[tuple[int, int]]) -> dict[str, str]:
        groups = {}
        for name, index in self.groups.items():
            first, last = spans[index]
            if first < last:
                groups[name] = data[first:last].decode("utf-8", "replace")
        return groups


class PatternSet:
    """Tells which of many patterns may occur, so that only those need a search. It never misses one."""

    def __init__(self, patterns: Sequence[Pattern]) -> None:
        self._patterns = patterns

    @cached_property
    def _sets(self) -> list[tuple[int, Any]]:
        sets = []
        for first in range(0, len(self._patterns), _PATTERNS_IN_A_SET):
            compiled = re2.Set.SearchSet(_options(_SET_MEMORY))
            for pattern in self._patterns[first : first + _PATTERNS_IN_A_SET]:
                compiled.Add(encode(f"(?m){_without_long_counts(pattern.source)}"))
            compiled.Compile()
            sets.append((first, compiled))
        return sets

    def candidates(self, data: bytes) -> list[int]:
        return sorted([first + index for first, compiled in self._sets for index in compiled.Match(data) or ()])

    def first_hits(self, data: bytes) -> Iterator[tuple[int, Hit]]:
        """The position and the first hit of each pattern that occurs."""
        return ((index, hit) for index in self.candidates(data) if (hit := self._patterns[index].search(data)))


def screen_for(*patterns: re.Pattern[str]) -> Pattern:
    """A looser pattern that occurs wherever one of Python's does. RE2 rules a text out in a tenth of their time.

    Not for verbose patterns, nor for those that need `\\s`, or `\\w` in a class, to reach beyond ASCII.
    """
    source = "|".join(f"(?:{pattern.pattern})" for pattern in patterns)
    return Pattern(_without_long_counts(_STRICT.sub(lambda match: _LOOSE.get(match[0], match[1] or ""), source)))


def forget_compiled() -> None:
    """Frees single patterns' memory; sets have a limit of their own.

    A search under way is not disturbed, and the next one compiles its pattern again.
    """
    with _living_lock:
        for each in _living:
            for name in ("_compiled", "_spans"):
                vars(each).pop(name, None)


def _without_long_counts(source: str) -> str:
    """`.{0,300}` becomes `.*`, which matches no less, and takes one state of the automaton where that took hundreds."""
    return _LONG_COUNT.sub(lambda match: match[1] or ("*" if match[2] == "0" else "+"), source)
