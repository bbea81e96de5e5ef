"""What attachments change in an answer: saying where the error was read, and asking for what could not be."""

import re

from cuda_medic.diagnosis.case import Case
from cuda_medic.diagnosis.errors import CATCH_ALL, Error
from cuda_medic.diagnosis.wording import as_text, code_span
from cuda_medic.reading.cleaning import Line

_INSTALL_COMMAND = re.compile(
    r"\b(?:pip[3x]?|uv|poetry|(?:micro)?mamba|conda|apt(?:-get)?|dnf|yum|winget)\b[^`\n]{0,80} (?:install|add)\b"
)


def is_settled(case: Case) -> bool:
    """Whether the report gives the error's own message. A title or the reporter's words leave the traceback out."""
    return bool(case.errors) and case.errors[0].seen_in in ("log", "sentence") and case.signature != CATCH_ALL


def has_install_command(text: str) -> bool:
    return _INSTALL_COMMAND.search(text) is not None


def where_read(case: Case, error: Error | None) -> str | None:
    """A sentence for the comment, if the error is from a file or if a screenshot was read."""
    line = case.report.text.lines[error.index] if error else None
    if line and line.is_pictured:
        return "I read the error from your screenshot, and may have misread a character."
    if error and error.seen_in == "words" and case.report.without_pictured_numbers:
        return "I read your screenshot, but found no CUDA error message in it."
    sentences = (
        f"The error is on line {line.number} of {_file(line)}." if line and line.file else None,
        "I also read your screenshot." if case.report.without_pictured_numbers else None,
    )
    return " ".join(filter(None, sentences)) or None


def place_in_a_table(line: Line) -> str:
    # A bar would end the cell even inside a code span.
    return f"{_file(line)}, {line.place}".replace("|", "¦") if line.file else line.place


def _file(line: Line) -> str:
    return as_text(line.file) if line.is_pictured else code_span(line.file)
