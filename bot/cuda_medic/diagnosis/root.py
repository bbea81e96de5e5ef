"""Picks the error that started it among those that a report shows."""

from collections.abc import Collection, Sequence

from cuda_medic.diagnosis.errors import CATCH_ALL, Error, any_matches
from cuda_medic.diagnosis.library import Library
from cuda_medic.reading.report import Report
from cuda_medic.reading.tracebacks import exception_name

# A report this short has nothing else to be about.
_FEW_LINES = 8
_SIGHTINGS = ("log", "sentence", "title", "warning", "words")


def root_errors(errors: Sequence[Error], report: Report, library: Library, own: Collection[str]) -> list[Error]:
    """Every sighting of the root error, the most telling first. `own` are the repository's playbooks, which win."""
    candidates = [error for error in errors if error.recogniser.playbook in own] or _candidates(errors, report, library)
    if not candidates:
        return []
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
        same, key=lambda error: (_SIGHTINGS.index(error.seen_in), not _is_exception(error, report), error.index)
    )


def _is_exception(error: Error, report: Report) -> bool:
    return exception_name(report.text.lines[error.index].text) is not None


def _candidates(errors: Sequence[Error], report: Report, library: Library) -> list[Error]:
    text = report.text
    in_title = [error for error in errors if text.lines[error.index].part == "title"]
    quoted_in_title = [error for error in in_title if error.role != "words"]
    failures = [error for error in errors if error.role == "error"] + quoted_in_title
    if any(error.seen_in in ("log", "title") for error in failures) or (
        failures and not _failed_otherwise(errors, report, library)
    ):
        # An error that names no cause says less than the reporter's title does.
        is_vague = all(error.signature == CATCH_ALL and error.recogniser.signature for error in failures)
        return failures + [error for error in errors if error.role == "cause"] + (in_title if is_vague else [])
    if not errors or _failed_otherwise(errors, report, library):
        return failures if in_title else []
    told = [error for error in errors if error.role == "words"]
    warnings = [error for error in errors if error.role in ("warning", "cause")]
    if told:
        # Start-up noise does explain why a GPU goes unused.
        noise = [error for error in errors if error.role == "noise"]
        return told + [e for e in warnings + noise if any(_follows(t.signature, e.signature, library) for t in told)]
    is_subject = len(text.lines) <= _FEW_LINES or any_matches(library.common.about_the_gpu, text.title)
    return [error for error in warnings if is_subject or error.role == "cause"]


def _failed_otherwise(errors: Sequence[Error], report: Report, library: Library) -> bool:
    """Whether an exception that has nothing to do with the GPU is what stopped the program."""
    ours = {error.index for error in errors}
    return any(
        index not in ours
        and ": " in line.text
        and exception_name(line.text)
        and not any_matches(library.common.about_the_gpu, line.text[:300])
        for index, line in enumerate(report.text.lines)
    )


def _follows(signature: str, cause: str, library: Library) -> bool:
    family, other = library.families.get(signature), library.families.get(cause)
    if not family or not other or signature == cause:
        return False
    return cause in family.follows or ("any" in family.follows and "any" not in other.follows)


def _follows_another(signature: str, present: Collection[str], library: Library) -> bool:
    return any(_follows(signature, other, library) for other in present)
