"""The text of an attached file, as a report takes it in."""

from dataclasses import dataclass
from typing import NamedTuple

from cuda_medic.reading.cleaning import Line, clean
from cuda_medic.reading.links import printable


class Passage(NamedTuple):
    """Lines that follow each other in the file. A long log is kept as several."""

    first_line: int
    text: str


@dataclass(frozen=True)
class Attachment:
    name: str  # chosen by a user, so it has to stay text wherever it is shown
    passages: tuple[Passage, ...]
    is_image: bool = False
    url: str = ""  # It belongs to the message that links to this, or without one to the body.

    def lines(self, part: str, name: str) -> list[Line]:
        shown = printable(name) or "attachment"
        return [
            line._replace(number=first + line.number - 1, file=shown, is_pictured=self.is_image)
            for first, text in self.passages
            for line in clean(text, part)
        ]
