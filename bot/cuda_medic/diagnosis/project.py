"""What the repository's own files tell: the versions that it pins, and where a frame is."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from packaging.specifiers import SpecifierSet

from cuda_medic.diagnosis.wording import as_text, code_span
from cuda_medic.knowledge.versions import release
from cuda_medic.reading.facts import Fact, Rank
from cuda_medic.reading.tracebacks import Frame

FrameKey = tuple[str, int | None, str]
Pins = Mapping[str, Sequence[str]]
"""Version ranges by package. Where files disagree, to fit one of them is enough."""

_FACTS_OF = {"cuda": ("cuda_runtime", "cuda_toolkit", "cuda_stated")}
_NAMES = {"cuda": "CUDA", "python": "Python"}
_MOST_MISMATCHES = 2


@dataclass(frozen=True)
class Permalink:
    path: str
    line: int
    url: str

    @property
    def markdown(self) -> str:
        return f"[{code_span(f'{self.path}:{self.line}', 200)}]({self.url})"


@dataclass(frozen=True)
class Project:
    pins: Pins = field(default_factory=dict)
    permalinks: Mapping[FrameKey, Permalink] = field(default_factory=dict)


def frame_key(frame: Frame) -> FrameKey:
    return frame.path, frame.line, frame.code


def files_for(frame: Frame, paths: Iterable[str]) -> list[str]:
    """The repository's files that a frame may be in: those that share the longest end with its path."""
    parts = [part for part in re.split(r"[/\\]+", frame.path) if part not in ("", ".", "..")]
    if frame.package:
        # The project itself may be installed, but another package's `utils.py` is not ours.
        parts = parts[max((n for n, part in enumerate(parts) if part == frame.package), default=0) :]
    shared: dict[int, list[str]] = {}
    for path in paths:
        if parts and path.endswith(parts[-1]):
            ours = path.split("/")
            size = min(len(ours), len(parts))
            if ours[-size:] == parts[-size:] and (not frame.package or size == len(parts)):
                shared.setdefault(size, []).append(path)
    return shared[max(shared)] if shared else []


def line_matches(frame: Frame, source: bytes) -> bool:
    lines = source.splitlines()
    if not frame.line or frame.line > len(lines):
        return False
    # Pasting as Markdown eats stars and underscores.
    ours, theirs = (
        re.sub(r"[\s*_`\\]", "", text) for text in (lines[frame.line - 1].decode(errors="replace"), frame.code)
    )
    return bool(theirs) and ours == theirs


def version_remark(pins: Pins, facts: Mapping[str, Fact]) -> str | None:
    found = list(_mismatches(pins, facts))[:_MOST_MISMATCHES]
    return " ".join(f"{lead} {each}." for lead, each in zip(("This project", "It also"), found, strict=False)) or None


def _mismatches(pins: Pins, facts: Mapping[str, Fact]) -> Iterator[str]:
    for name, ranges in pins.items():
        fact = next((facts[each] for each in _FACTS_OF.get(name, (name,)) if each in facts), None)
        if fact and fact.rank > Rank.HINT and not any(_may_fit(str(fact.value), each) for each in ranges):
            exact = re.fullmatch(r"== ?([\d.]+?)(?:\.\*)?", ranges[0])
            verb, wanted = ("pins", exact[1]) if exact else ("needs", code_span(ranges[0]))
            yield f"{verb} {_NAMES.get(name, name)} {wanted}; you have {as_text(str(fact.value))}"


def _may_fit(version: str, wanted: str) -> bool:
    """A reporter's "1.7" may be any 1.7.x."""
    have, specifiers = release(version), SpecifierSet(wanted)
    named = (release(each.version) for each in specifiers)
    candidates = [have]
    if len(have) < 3:
        candidates += [(*have, 999), *(each for each in named if each[: len(have)] == have)]
    return not have or any(specifiers.contains(".".join(map(str, each)), prereleases=True) for each in candidates)
