"""A report's cleaned lines as one searchable text."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from cuda_medic.reading.cleaning import Line
from cuda_medic.reading.lazy import cached_property
from cuda_medic.reading.patterns import Hit, encode
from cuda_medic.reading.tracebacks import exception_name
from cuda_medic.reading.voices import Voice, is_a_persons, voice_of, without_programs_advice


class Text:
    def __init__(self, lines: Sequence[Line]) -> None:
        self.lines = lines
        self.data = encode("\n".join([line.text for line in lines]))
        self._starts = list(accumulate([len(line) + 1 for line in self.data.split(b"\n")], initial=0))
        self._voices: dict[int, Voice] = {}

    def index_of(self, hit: Hit) -> int:
        """The line on which a hit starts, not counting a line break that it matched as a boundary."""
        return bisect_right(self._starts, hit.start + (hit.text[:1] == "\n"), 0, len(self.lines)) - 1

    def last_index_of(self, hit: Hit) -> int:
        return bisect_right(self._starts, max(hit.start, hit.end - 1)) - 1

    def from_its_exception(self, hit: Hit) -> Hit:
        """Of a hit that runs from a statement to the exception that it raised, the exception's part."""
        if "\n" not in hit.text:
            return hit
        first, last = self.index_of(hit), self.last_index_of(hit)
        if first == last or self.is_raised(first) or not exception_name(self.lines[last].text):
            return hit
        return hit._replace(start=self._starts[last], text=self._slice(self._starts[last], hit.end))

    def before(self, hit: Hit, size: int) -> str:
        """What stands before a hit on its line as the reporter wrote it, however that was split."""
        first = self.index_of(hit)
        while self._starts[first] > hit.start - size and self.continues(first):
            first -= 1
        return self._slice(max(self._starts[first], hit.start - size), hit.start).replace("\n", " ")

    def after(self, hit: Hit, size: int) -> str:
        return self._slice(hit.end, hit.end + size).partition("\n")[0]

    def passage(self, hit: Hit, before: int, after: int) -> str:
        """The hit with what surrounds it, starting no earlier than its line and running on over the next ones."""
        return self._slice(max(self._starts[self.index_of(hit)], hit.start - before), hit.end + after)

    def voice(self, index: int) -> Voice:
        if index not in self._voices:
            line = self.lines[index]
            voice = Voice.PERSON if line.part == "title" else voice_of(line.text)
            self._voices[index] = Voice.PROGRAM if voice is Voice.PERSON and line.process else voice
        return self._voices[index]

    def is_raised(self, index: int) -> bool:
        """Whether a line holds an exception's message, which may start on the line below its name."""
        above = self.lines[index - 1].text if index else ""
        return bool(
            exception_name(self.lines[index].text) or (above.endswith(":") and exception_name(above) == above[:-1])
        )

    @cached_property
    def title(self) -> str:
        return " ".join(line.text for line in self.lines if line.part == "title")

    @cached_property
    def prose(self) -> bytes:
        """The lines that the reporter seems to have written, the title among them."""
        return self._spoken(0, "")

    def prose_after(self, hit: Hit | None) -> bytes:
        if hit is None:
            return b""
        last = self.last_index_of(hit)
        return self._spoken(last + 1, self.after(hit, 2000) if self.voice(last) is Voice.PERSON else "")

    def _spoken(self, first: int, opening: str) -> bytes:
        shapes = self.data[self._starts[first] :].translate(None, b"0123456789").split(b"\n")
        # A line that comes again with other numbers is a log's, and once is enough.
        typed = {
            (line.part, shape): line
            for shape, line in zip(shapes, self.lines[first:], strict=False)
            if not line.file and not line.process
        }
        spoken = [line.text for line in typed.values() if line.part == "title" or is_a_persons(line.text)]
        return encode(without_programs_advice("\n".join([opening, *spoken] if opening else spoken)))

    def continues(self, index: int) -> bool:
        """Whether a line was split off the one before it."""
        line, previous = self.lines[index], self.lines[index - 1]
        return index > 0 and line.number == previous.number and (line.part, line.file) == (previous.part, previous.file)

    def _slice(self, start: int, end: int) -> str:
        return self.data[start:end].decode("utf-8", "ignore")
