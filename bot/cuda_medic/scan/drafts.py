"""Groups errors that differ only in their details, and drafts a playbook for each group."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

import yaml

from cuda_medic.diagnosis.library import built_in
from cuda_medic.reading.privacy import HIDDEN

_MOST_WORDS = 14
_LONGEST_ID = 48
_ANY_WORD = r"\S+"
# Paths, sizes, addresses and a call's arguments, and what was hidden or cut.
_VARIES = re.compile(rf"[/\\~…]|\b\d|{re.escape(HIDDEN)}")
_STATUS_NUMBER = re.compile(r"\(?-?\d{1,3}\)?[:,.]?")
_BEFORE_STATUS = re.compile(r"(?:error|code|status)\W?$", re.IGNORECASE)
# What follows the message itself.
_AFTERWORD = re.compile(
    r" (?:CUDA kernel errors|Search for|For debugging|when calling|at \S*[/\\.]\S)|(?<=[a-z]{2})\. "
)
_SPECIAL = re.compile(r"[\\.+*?()|\[\]{}^$]")


@dataclass(frozen=True)
class Unexplained:
    """An error that only a catch-all playbook matched."""

    signature: str
    line: str
    pattern: str


@dataclass(frozen=True)
class Group:
    signature: str
    example: str
    issues: list[int]
    draft: str


def unexplained(signature: str, line: str, matched: str) -> Unexplained:
    """`matched` is the part of the line that was recognised. What stands before its word is the program's own."""
    start = max(line.find(" ".join(matched.split())[:24]), 0)
    message = _AFTERWORD.split(line[line.rfind(" ", 0, start) + 1 :], maxsplit=1)[0].rstrip(".")
    words = message.split()[:_MOST_WORDS]
    if len(words) > 2 and re.fullmatch(r"[\w.]*(?:Error|Exception):", words[0]):
        words = words[1:]  # The same failure is raised under several names.
    parts = [
        _ANY_WORD if _varies(word, before) else _literal(word)
        for before, word in zip(["", *words], words, strict=False)
    ]
    # A pattern of wildcards alone would match every issue.
    trimmed = re.sub(r"^(?:\\S\+ )+|(?: \\S\+)+$", "", " ".join(parts))
    return Unexplained(signature, line, trimmed if trimmed not in ("", _ANY_WORD) else _literal(message or line))


def group(errors: Iterable[tuple[int, Unexplained]], taken_ids: Iterable[str]) -> list[Group]:
    """Takes pairs of an issue's number and its error. The commonest comes first."""
    alike: dict[tuple[str, str], list[tuple[int, Unexplained]]] = {}
    for number, error in errors:
        alike.setdefault((error.signature, error.pattern.lower()), []).append((number, error))
    taken, groups = {*taken_ids, *built_in().playbooks}, []
    for members in sorted(alike.values(), key=lambda members: -len(members)):
        error = min((error for _, error in members), key=lambda error: len(error.line))
        name = _unused_id(error.pattern, taken)
        taken.add(name)
        groups.append(Group(error.signature, error.line, [number for number, _ in members], _draft(name, error)))
    return groups


def _varies(word: str, before: str) -> bool:
    is_status = _STATUS_NUMBER.fullmatch(word) and _BEFORE_STATUS.search(before)
    return bool(_VARIES.search(word)) and not is_status


def _literal(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", text)  # re.escape also escapes spaces and signs that need none, and reads badly.


def _unused_id(pattern: str, taken: set[str]) -> str:
    words = re.findall(r"[a-z0-9]+", pattern.replace(_ANY_WORD, " ").lower())
    stem = "-".join(word for word in words if word not in ("cuda", "error"))[:_LONGEST_ID].strip("-") or "cuda-error"
    return next(name for count in range(1, len(taken) + 2) if (name := stem + f"-{count}" * (count > 1)) not in taken)


def _draft(name: str, error: Unexplained) -> str:
    playbook = {
        "id": name,
        "signature": error.signature,
        "match": [error.pattern],
        "summary": "TODO say in one sentence what causes this.",
        "fixes": ["TODO say what to do about it."],
        "examples": {"match": [error.line]},
    }
    return yaml.dump({"playbooks": [playbook]}, Dumper=_Indenting, sort_keys=False, allow_unicode=True, width=10_000)


class _Indenting(yaml.SafeDumper):
    """Indents lists as the docs do, so that a draft lines up with the playbooks that it is pasted under."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)
