"""Finds the errors that a report shows, leaving out code, templates, harmless lines and mere mentions."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice

from cuda_medic.diagnosis.library import Library, Recogniser
from cuda_medic.diagnosis.schema import Role, Sighting, pattern
from cuda_medic.knowledge.error_codes import code_in
from cuda_medic.reading.cleaning import Line
from cuda_medic.reading.patterns import Hit, Pattern
from cuda_medic.reading.report import Report
from cuda_medic.reading.text import Text
from cuda_medic.reading.voices import Voice, sounds_spoken

# Harmless look-alikes can come by the hundred before the real error.
_HITS_PER_PATTERN = 400
_ERRORS_PER_PATTERN = 12
CATCH_ALL = "other-cuda-error"
_IN_CODE = re.compile(
    r"\b(?:raise|assert) [\w.]+\((?:[^()]|\([^()]{0,80}\)){0,200}$|\b(?:raises|assertRaises\w*|match)[(=].{0,80}$"
    r"|\w(?::| =) \S+ # [a-z][^#]{0,60}$|\| grep (?:-\w+ )*(?:'[^']*|\"[^\"]*)$"
)
_SPEAKS = re.compile(r"\b(?:I|[Mm]y)\b|\?")
_SHORT_LINE = 80
# One program warns with the words that another raises.
_FAILURES_IF_RAISED = ("cause", "warning")


@dataclass(frozen=True)
class Error:
    signature: str
    role: Role
    seen_in: Sighting
    index: int  # of its line
    hit: Hit
    recogniser: Recogniser


@cache
def any_of(sources: tuple[str, ...]) -> Pattern:
    return pattern("|".join(f"(?:{source})" for source in sources))


def any_matches(sources: tuple[str, ...], text: str | bytes) -> bool:
    return any_of(sources).occurs_in(text)


def find_errors(report: Report, recognisers: Iterable[Recogniser], library: Library) -> list[Error]:
    errors = [
        error
        for recogniser in recognisers
        for error in islice(_errors_of(recogniser, report, library), _ERRORS_PER_PATTERN)
    ]
    named = {error.index for error in errors if error.role != "words" and error.signature != CATCH_ALL}
    # A rule that knows a line as a warning overrules the general rules that also match it.
    lesser = {(error.index, error.signature): error for error in errors if error.role in ("cause", "warning", "noise")}
    return [
        replace(error, role=known.role, seen_in=known.seen_in)
        if error.role == "error" and (known := lesser.get((error.index, error.signature)))
        else error
        for error in errors
        if not (error.signature == CATCH_ALL and error.index in named)
    ]


def last_mention(errors: Sequence[Error], text: Text) -> Hit | None:
    """It searches on from the last of them, since a line that is repeated makes only one error."""
    last = max((error.hit for error in errors), key=lambda hit: hit.end, default=None)
    for each in dict.fromkeys(error.recogniser.pattern for error in errors):
        for hit in each.hits(text.data, _HITS_PER_PATTERN, last.end if last else 0):
            last = hit
    return last


def _errors_of(recogniser: Recogniser, report: Report, library: Library) -> Iterator[Error]:
    text, seen = report.text, set()
    for hit in map(text.from_its_exception, recogniser.pattern.hits(text.data, _HITS_PER_PATTERN)):
        index = text.index_of(hit)
        line = text.before(hit, 400) + hit.text + text.after(hit, 600)
        if (key := (line, text.lines[index].part)) in seen:
            continue
        seen.add(key)
        if any_matches(library.common.harmless_lines, line) or (recogniser.unless and recogniser.unless.search(line)):
            continue
        signature = recogniser.signature or _signature_of_status(hit, report, library)
        if signature and (sighting := _sighting(recogniser, hit, text, library)):
            is_warning = sighting == "warning"
            role = recogniser.role
            if role == "error" and is_warning:
                role = "warning"
            elif role in _FAILURES_IF_RAISED and not is_warning:
                role = "error"
            yield Error(signature, role, sighting, index, hit, recogniser)


def _signature_of_status(hit: Hit, report: Report, library: Library) -> str | None:
    cuda = report.facts.get("cuda_runtime") or report.facts.get("cuda_stated")
    code = code_in(hit.text + report.text.after(hit, 240), str(cuda.value) if cuda else None)
    return library.signature_of_code.get(code, CATCH_ALL) if code else None


def _sighting(recogniser: Recogniser, hit: Hit, text: Text, library: Library) -> Sighting | None:
    """Where the error shows, or None if this is no report of it."""
    index = text.index_of(hit)
    line, voice, before = text.lines[index], text.voice(index), text.before(hit, 240)
    if voice is Voice.TEMPLATE and not line.text.startswith("#"):
        return None
    if recogniser.role == "words":
        if voice is Voice.CODE:  # What a console answers, such as `False`, is on the next line.
            voice = text.voice(text.last_index_of(hit))
        # A log holds nobody's words. A screenshot may, but it counts only where the title is about the GPU.
        if line.file and not (line.is_pictured and any_matches(library.common.about_the_gpu, text.title)):
            return None
        return "words" if _is_said(line, voice) and _is_reported(hit, text, library) else None
    if voice is Voice.CODE or (line.part != "title" and _IN_CODE.search(before)):
        # The `raise` in a traceback that was cut short still tells what was raised.
        in_frame = line.text.startswith("File ") or text.lines[max(index - 1, 0)].text.startswith("File ")
        return "warning" if in_frame and "raise " in before else None
    # Cleaning starts a new line at an exception's name, also in the middle of a sentence.
    may_be_spoken = voice is not Voice.PROGRAM or (text.continues(index) and text.voice(index - 1) is not Voice.PROGRAM)
    if may_be_spoken and not _is_reported(hit, text, library):
        return None
    if line.part == "title":
        return "title"
    is_raised = recogniser.role in _FAILURES_IF_RAISED and text.is_raised(index)
    if (recogniser.role != "error" and not is_raised) or _carries_on(before, hit, text, library):
        return "warning"
    return "sentence" if may_be_spoken and sounds_spoken(before) else "log"


def _carries_on(before: str, hit: Hit, text: Text, library: Library) -> bool:
    if text.is_raised(text.index_of(hit)):
        return False
    after = text.after(hit, 200)
    return any_matches(library.common.carries_on, before + hit.text + ("" if _SPEAKS.search(after) else after))


def _is_said(line: Line, voice: Voice) -> bool:
    """Whether a person says this, as far as a line of an unknown log or a comment in code can be told from that."""
    if voice is Voice.TEMPLATE:
        return line.text.startswith("##")
    if line.text.startswith("|") and not sounds_spoken(line.text):  # One measurement among others in a table.
        return False
    return voice is Voice.PERSON and (line.part == "title" or len(line.text) <= _SHORT_LINE or sounds_spoken(line.text))


def _is_reported(hit: Hit, text: Text, library: Library) -> bool:
    """Not denied, avoided, imagined or overcome."""
    before, after = text.before(hit, 120), text.after(hit, 80)
    common = library.common
    return not any_matches(common.not_reported_after, before) and not any_matches(common.not_reported_before, after)
