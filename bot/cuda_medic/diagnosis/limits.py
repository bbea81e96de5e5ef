"""What a repository's config may cost. The figures are stated in docs/configuration.md."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from time import thread_time

from cuda_medic.diagnosis.schema import pattern
from cuda_medic.reading.patterns import Hit, Pattern, PatternError

MAX_FILE_BYTES = 64 << 10
MAX_FILES = 20
MAX_PLAYBOOKS = 100
MAX_PATTERNS = 300
MAX_PATTERN_LENGTH = 1000
MAX_PATTERN_STEPS = 1000  # instructions of the compiled pattern: the most that one byte of a report can cost
MAX_EXAMPLES = 300
MAX_PROBLEMS = 200
BUDGET_SECONDS = 1.0

_deadline: ContextVar[float | None] = ContextVar("deadline", default=None)


class OverBudget(Exception):
    """A repository's patterns have used up their processor time."""


def check_pattern(source: str) -> str:
    """Raises ValueError for one that a repository may not use."""
    if len(source) > MAX_PATTERN_LENGTH:
        raise ValueError(f"a pattern may have {MAX_PATTERN_LENGTH} characters; split it into several")
    try:
        steps = pattern(source)._compiled.programsize
    except PatternError as error:
        raise ValueError(f"not a valid pattern (RE2 syntax): {error}") from None
    if steps > MAX_PATTERN_STEPS:
        raise ValueError(
            f"this pattern compiles to {steps} steps, and the limit is {MAX_PATTERN_STEPS}; "
            r"write `.*` for a long repeat such as `.{0,200}`, and `\S` for a class such as `\pL`"
        )
    if pattern(source).search(""):
        raise ValueError(f"the pattern {source!r} matches any text")
    return source


@contextmanager
def budget(seconds: float = BUDGET_SECONDS) -> Iterator[None]:
    """Processor time of this thread, so that a busy machine changes no answer. An outer budget covers inner ones."""
    token = _deadline.set(_deadline.get() or thread_time() + seconds)
    try:
        yield
    finally:
        _deadline.reset(token)


def check_budget() -> None:
    if (deadline := _deadline.get()) is not None and thread_time() > deadline:
        raise OverBudget


class MeteredPattern(Pattern):
    """One search takes linear time, but hundreds of patterns with hundreds of hits each add up."""

    def search(self, data: bytes | str, start: int = 0) -> Hit | None:
        check_budget()
        return super().search(data, start)
