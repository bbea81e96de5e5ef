"""Picks the error that started it among those that a report shows."""

from collections.abc import Collection, Iterator, Sequence

from cuda_medic.diagnosis.errors import CATCH_ALL, Error, any_matches, any_of
from cuda_medic.diagnosis.library import Library
from cuda_medic.reading.patterns import Pattern
from cuda_medic.reading.report import Report
from cuda_medic.reading.tracebacks import exception_name

# A report this short has nothing else to be about.
_FEW_LINES = 8
_MOST_TURNS = 20
# No later CUDA call fails because of these, so `follows: any` leaves them out.
_LEAVE_NO_DAMAGE = ("build-failure", "no-gpu-visible", "cpu-only-build", "unsupported-hardware")
# People give these names to all sorts of trouble, so an unrelated exception outweighs such a title.
_LOOSELY_NAMED = (CATCH_ALL, "no-gpu-visible", "out-of-memory")
# Programs look for a GPU as they start, print these, and go on without one.
_PROBED = ("no-gpu-visible", "cpu-only-build", "driver-too-old", "init-failure")
_PLAIN_MISTAKE = Pattern(r"^(?:Key|Type|Value|Name|Attribute|FileNotFound|ModuleNotFound|Unicode\w+|Syntax)Error: ")
_QUOTES_AN_ERROR = Pattern(r"(?:error|exception)[\w ]{0,20}: \S")
_SIGHTINGS = ("log", "sentence", "title", "warning", "words")


def root_errors(errors: Sequence[Error], report: Report, library: Library, own: Collection[str]) -> list[Error]:
    """Every sighting of the root error, the most telling first. `own` are the repository's playbooks, which win."""
    candidates = [error for error in errors if error.recogniser.playbook in own] or _candidates(errors, report, library)
    if not candidates:
        return []
    candidates = _still_standing(candidates, report, library)
    in_title = {error.signature for error in errors if report.text.lines[error.index].part == "title"}
    present = {error.signature for error in candidates}
    root = min(
        candidates,
        key=lambda error: (
            _follows_another(error.signature, present, library),
            error.role == "cause" and not any(_follows(other, error.signature, library) for other in present),
            error.signature not in in_title,
            error.seen_in == "sentence",
            error.hit.start,
        ),
    )
    same = [error for error in errors if error.signature == root.signature]
    return sorted(
        same, key=lambda error: (_SIGHTINGS.index(error.seen_in), not report.text.is_raised(error.index), error.index)
    )


def _still_standing(candidates: list[Error], report: Report, library: Library) -> list[Error]:
    """After "that is fixed, but now I get", the report is about the errors below."""
    if len({error.signature for error in candidates}) < 2:
        return candidates
    turn = max((hit.end for hit in any_of(library.common.moved_on).hits(report.text.data, _MOST_TURNS)), default=0)
    return [error for error in candidates if error.hit.start >= turn] or candidates


def _candidates(errors: Sequence[Error], report: Report, library: Library) -> list[Error]:
    """The errors that the report may be about. Anything short of a failure gives way to an unrelated exception."""
    in_title = [error for error in errors if report.text.lines[error.index].part == "title"]
    failures = [error for error in errors if error.role == "error" or error.seen_in == "title"]
    is_certain = any(error.seen_in != "sentence" and not _was_survived(error, report) for error in failures) or any(
        failures or error.signature not in _LOOSELY_NAMED for error in in_title
    )
    if not is_certain and (not errors or _failed_otherwise(errors, report, library)):
        return []
    if not failures:
        return _without_a_failure(errors, report, library)
    # An error that names no cause says less than the reporter's title does.
    is_vague = all(error.signature == CATCH_ALL and error.recogniser.signature for error in failures)
    return failures + [error for error in errors if error.role == "cause"] + (in_title if is_vague else [])


def _was_survived(error: Error, report: Report) -> bool:
    """Whether the program went on from a failed look for a GPU, and stopped later on a plain mistake."""
    is_probe = error.seen_in == "log" and error.signature in _PROBED and not report.text.is_raised(error.index)
    return is_probe and _PLAIN_MISTAKE.search(report.text.data, error.hit.end) is not None


def _without_a_failure(errors: Sequence[Error], report: Report, library: Library) -> list[Error]:
    told = [error for error in errors if error.role == "words"]
    printed = [error for error in errors if error.role != "words"]
    if specific := [error for error in told if error.signature != CATCH_ALL]:
        # Even start-up noise may explain what the reporter describes.
        return specific + [e for e in printed if any(_follows(t.signature, e.signature, library) for t in specific)]
    title = report.text.title
    is_alone = len(report.text.lines) <= _FEW_LINES and not _QUOTES_AN_ERROR.occurs_in(title)
    is_subject = is_alone or any_matches(library.common.about_the_gpu, title)
    return [error for error in printed if error.role == "cause" or (error.role == "warning" and is_subject)] or told


def _failed_otherwise(errors: Sequence[Error], report: Report, library: Library) -> bool:
    """Whether an exception that has nothing to do with the GPU is what stopped the program."""
    ours, lines = {error.index for error in errors}, report.text.lines
    return any(
        ours.isdisjoint(indexes)
        and not any(any_matches(library.common.about_the_gpu, lines[index].text[:300]) for index in indexes)
        for indexes in _exceptions(report)
    )


def _exceptions(report: Report) -> Iterator[tuple[int, ...]]:
    """For each exception, the lines that tell what it is about."""
    lines = report.text.lines
    for index, line in enumerate(lines):
        if ": " in line.text and exception_name(line.text):
            yield (index,)
    for traceback in report.tracebacks:
        end, last_line = traceback.end, lines[traceback.end].text
        if traceback.exception and ": " not in last_line:
            # A bare name has its message on the next line, or none but the statement that raised it.
            yield end, min(end + 1, len(lines) - 1) if last_line.endswith(":") else end - 1


def _follows(signature: str, cause: str, library: Library) -> bool:
    family, other = library.families.get(signature), library.families.get(cause)
    if not family or not other or signature == cause:
        return False
    leaves_damage = cause not in _LEAVE_NO_DAMAGE and "any" not in other.follows
    return cause in family.follows or ("any" in family.follows and leaves_damage)


def _follows_another(signature: str, present: Collection[str], library: Library) -> bool:
    return any(_follows(signature, other, library) for other in present)
