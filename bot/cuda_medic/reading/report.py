"""A report as the bot reads it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from cuda_medic.reading.cleaning import clean
from cuda_medic.reading.facts import Fact, read_facts
from cuda_medic.reading.text import Text
from cuda_medic.reading.tracebacks import Traceback, parse_tracebacks

_NEAR = 12


@dataclass(frozen=True)
class Report:
    text: Text
    facts: dict[str, Fact]

    @cached_property
    def tracebacks(self) -> list[Traceback]:
        return parse_tracebacks(self.text.lines)

    def traceback_of(self, line_indexes: Sequence[int]) -> Traceback | None:
        """The traceback that ends in one of these error lines, else the likeliest one that was cut short."""
        for traceback in self.tracebacks:
            if any(0 <= index - traceback.end <= 1 for index in line_indexes):
                return traceback
        for traceback in self.tracebacks:
            if any(traceback.start - _NEAR <= index <= traceback.end + _NEAR for index in line_indexes):
                return traceback
        return next((traceback for traceback in self.tracebacks if traceback.exception is None), None)


def read_report(body: str, title: str = "", replies: Sequence[str] = ()) -> Report:
    parts = [("title", title), ("body", body), *((f"reply {n}", reply) for n, reply in enumerate(replies, start=1))]
    text = Text([line for part, source in parts for line in clean(source, part)])
    return Report(text, read_facts(text))
