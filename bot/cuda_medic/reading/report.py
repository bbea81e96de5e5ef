"""A report as the bot reads it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from cuda_medic.reading.attached import Attachment
from cuda_medic.reading.cleaning import clean
from cuda_medic.reading.facts import Fact, read_facts
from cuda_medic.reading.forms import without_form_text
from cuda_medic.reading.lazy import cached_property
from cuda_medic.reading.links import SCREENSHOT, Link, links_in
from cuda_medic.reading.text import Text
from cuda_medic.reading.tracebacks import Traceback, parse_tracebacks

_NEAR = 12
_DIGIT = re.compile("[0-9]")


@dataclass(frozen=True)
class Report:
    text: Text
    facts: dict[str, Fact]
    unread: tuple[Link, ...] = ()  # pictures and logs that it links to, whose text is not in it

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

    @cached_property
    def without_pictured_numbers(self) -> "Report | None":
        """What is left if no digit from a screenshot is believed; None where there is none. Offsets do not move."""
        facts = {name: fact for name, fact in self.facts.items() if not is_pictured_number(fact)}
        if facts == self.facts and not any(line.is_pictured for line in self.text.lines):
            return None
        lines = [line._replace(text=blot(line.text)) if line.is_pictured else line for line in self.text.lines]
        return Report(Text(lines), facts, self.unread)


def is_pictured_number(fact: Fact) -> bool:
    return bool(fact.line and fact.line.is_pictured and _DIGIT.search(str(fact.value)))


def blot(text: str) -> str:
    return _DIGIT.sub("?", text)


def read_report(
    body: str, title: str = "", replies: Sequence[str] = (), attachments: Sequence[Attachment] = ()
) -> Report:
    """An attachment's lines follow the first message that links to it. One that no message links to is left out."""
    lines, read_urls = clean(title, "title"), {attachment.url for attachment in attachments}
    seen: dict[str, Link] = {}
    pictures = 0
    for part, source in [("body", body), *((f"reply {n}", reply) for n, reply in enumerate(replies, start=1))]:
        lines += without_form_text(clean(source, part)) if part == "body" else clean(source, part)
        links = {link.url: link for link in links_in(source) if link.url not in seen}
        seen |= links
        for url in ["", *links] if part == "body" else links:
            pictures += url in links and links[url].is_image
            numbered = f"{SCREENSHOT} {pictures}" if pictures > 1 else SCREENSHOT
            for attachment in attachments:
                if attachment.url == url:
                    lines += attachment.lines(part, numbered if attachment.name == SCREENSHOT else attachment.name)
    text = Text(lines)
    return Report(text, _facts(text), tuple(link for url, link in seen.items() if url not in read_urls))


def _facts(text: Text) -> dict[str, Fact]:
    facts = read_facts(text)
    if any(fact.line and fact.line.is_pictured for fact in facts.values()):
        # What was typed or pasted wins over what was recognised.
        facts |= read_facts(Text([line for line in text.lines if not line.is_pictured]))
    return facts
