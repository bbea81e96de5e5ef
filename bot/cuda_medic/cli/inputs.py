"""Reads what the offline commands are given: logs, issues as JSON, config files."""

import json
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeGuard

from cuda_medic.attachments.limits import LIMITS
from cuda_medic.diagnosis import Diagnosis
from cuda_medic.diagnosis.config import Config
from cuda_medic.diagnosis.engine import diagnose_report
from cuda_medic.diagnosis.replies import Said
from cuda_medic.reading.attached import Attachment
from cuda_medic.reading.decoding import NotTextError, decode
from cuda_medic.reading.report import read_report

MAX_REPORT_BYTES = LIMITS.log_bytes
MAX_LIST_BYTES = 1 << 30


class InputError(ValueError):
    """Input that cannot be used. The message says why, in one line."""


@dataclass(frozen=True)
class Issue:
    body: str
    title: str = ""
    replies: tuple[str, ...] = ()
    author: str | None = None
    labels: tuple[str, ...] = ()
    attachments: tuple[Attachment, ...] = ()

    def diagnose(self, config: Config | None) -> Diagnosis:
        result = diagnose_report(read_report(self.body, self.title, self.replies, self.attachments), config or Config())
        reason = config.settings.reason_to_keep_quiet(self.title, self.author, self.labels) if config else None
        return Diagnosis(result.case, None, f"The config keeps it quiet: {reason}.") if reason else result


def read_text(file: str, limit: int = MAX_REPORT_BYTES) -> str:
    return text_of(file, read_bytes(file, limit))


def name_of(file: str) -> str:
    return "standard input" if file == "-" else file


def read_bytes(file: str, limit: int = MAX_REPORT_BYTES) -> bytes:
    try:
        with sys.stdin.buffer if file == "-" else Path(file).open("rb") as stream:
            data = stream.read(limit + 1)
    except OSError as error:
        raise InputError(f"{name_of(file)}: {(error.strerror or 'cannot be read').lower()}") from None
    if len(data) > limit:
        raise InputError(f"{name_of(file)}: it is larger than the limit of {limit >> 20} MiB")
    return data


def text_of(file: str, data: bytes) -> str:
    try:
        text = decode(data)
    except NotTextError as error:
        raise InputError(f"{name_of(file)}: {error}") from None
    if not text.strip():
        raise InputError(f"{name_of(file)}: it is empty")
    return text


def parse_report(text: str) -> Issue:
    """An issue as JSON if it is one; anything else, a JSON log included, is the report's text."""
    try:
        data = json.loads(text) if text.lstrip().startswith("{") else None
    except (ValueError, RecursionError):
        data = None
    return _issue(data) if _is_issue(data) else Issue(text)


def parse_issue_line(line: str) -> Issue:
    if len(line) > MAX_REPORT_BYTES:
        raise InputError(f"the line is larger than the limit of {MAX_REPORT_BYTES >> 20} MiB")
    try:
        data = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise InputError(f"the line is not JSON: {error}") from None
    if not _is_issue(data):
        raise InputError("the line is not an issue: expected an object with `title` or `body`")
    return _issue(data)


def _is_issue(data: Any) -> TypeGuard[dict[str, Any]]:
    return isinstance(data, dict) and ("title" in data or "body" in data)


def _issue(data: dict[str, Any]) -> Issue:
    # The REST API gives the number of comments under this key, and `gh` the comments themselves.
    comments = data["comments"] if isinstance(data.get("comments"), list) else []
    if not all(isinstance(comment, dict) for comment in comments):
        raise InputError("each of `comments` should be an object")
    reporter = _login(data)
    body, title, said, replies = _text(data, "body"), _text(data, "title"), Said(), []
    said.add(title + body)
    for comment in comments:
        if reporter and _login(comment) == reporter:
            replies.append(said.news_in(_text(comment, "body")))
        said.add(comment["body"] if isinstance(comment.get("body"), str) else "")
    labels = data["labels"] if isinstance(data.get("labels"), list) else []
    names = tuple(str(label.get("name") if isinstance(label, dict) else label) for label in labels)
    return Issue(body, title, tuple(replies), str(reporter) if reporter else None, names)


def _login(item: dict[str, Any]) -> Any:
    person = item.get("user") or item.get("author")
    return person.get("login") if isinstance(person, dict) else person


def _text(item: dict[str, Any], key: str) -> str:
    value = item.get(key)
    if value is not None and not isinstance(value, str):
        raise InputError(f"`{key}` should be text")
    return value or ""
