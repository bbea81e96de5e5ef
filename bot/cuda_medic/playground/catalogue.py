"""The built-in playbooks, in words for a reader."""

from dataclasses import dataclass
from functools import cache

from cuda_medic.diagnosis.library import built_in
from cuda_medic.diagnosis.schema import Playbook, Wording
from cuda_medic.diagnosis.wording import PLACEHOLDER


@dataclass(frozen=True)
class Entry:
    id: str
    verdict: str
    explanation: str
    fixes: tuple[str, ...]
    example: str

    def mentions(self, words: list[str]) -> bool:
        text = " ".join([self.id, self.verdict, self.explanation, self.example, *self.fixes]).lower()
        return all(word in text for word in words)


@dataclass(frozen=True)
class Section:
    signature: str
    covers: str
    entries: list[Entry]


def search(query: str) -> list[Section]:
    """The playbooks that hold every word of the query, by kind of error."""
    words = query.lower().split()
    found = (
        Section(each.signature, each.covers, [e for e in each.entries if query == each.signature or e.mentions(words)])
        for each in _sections()
    )
    return [section for section in found if section.entries]


@cache
def _sections() -> list[Section]:
    sections = [
        Section(family.signature, family.covers, [_entry(playbook) for playbook in family.playbooks])
        for family in built_in().families.values()
    ]
    return sorted(sections, key=lambda section: -len(section.entries))


def _entry(playbook: Playbook) -> Entry:
    shared = built_in().common.fixes
    fixes = (_plainest(shared[fix.use].text if fix.use else fix.text) for fix in playbook.fixes)
    return Entry(
        playbook.id,
        _plainest(playbook.summary),
        _plainest(playbook.explain),
        tuple(dict.fromkeys(filter(None, fixes))),
        playbook.examples.match[0],
    )


def _plainest(wording: Wording) -> str:
    """The last variant needs the fewest facts. Empty where nothing but the report's own values would be left."""
    text = PLACEHOLDER.sub("…", wording[-1].text) if wording else ""
    return text.removeprefix("… ") if text.strip("… .") else ""
