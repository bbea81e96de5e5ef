"""The fixed wording in the playbooks' patterns: the phrases that a screenshot's text is repaired towards."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from cuda_medic.diagnosis.library import built_in
from cuda_medic.diagnosis.schema import Playbook
from cuda_medic.knowledge import tables
from cuda_medic.knowledge.error_codes import code_names

_GAP = "\0"
_MOST_SPELLINGS = 300
_TOKEN = re.compile(
    r"\(\?(?:P?<\w+>|[\w-]*:)|\(\?[\w-]+\)|\[\^?\]?(?:\\.|[^\]\\])*\]|\\[pP](?:\{\w+\}|\w)|\\.|(?:[?*+]|\{[\d,]+\})\??|.",
    re.DOTALL,
)
# Read by code, not by a playbook.
_OF_TRACEBACKS_AND_FIGURES = (
    "Traceback (most recent call last):",
    "RuntimeError",
    "AssertionError",
    "ImportError",
    "ValueError",
    "site-packages",
    "Tried to allocate",
    "total capacity",
    "has a total capacity of",
    "already allocated",
    "reserved in total by PyTorch",
    "is allocated by PyTorch",
    "is reserved by PyTorch but unallocated",
    "Driver Version:",
    "CUDA Version:",
)


@cache
def built_in_phrases() -> frozenset[str]:
    library = built_in()
    rules = [rule for family in library.families.values() for rule in family.errors if rule.role != "words"]
    sources = [source for rule in rules for source in (*rule.match, rule.unless or "")]
    sources += [*library.common.status_lines, *library.common.harmless_lines]
    statuses = [*code_names(), *(row.message for row in tables.error_codes().runtime)]
    of_patterns = {phrase for source in sources for phrase in phrases_in(source)}
    return frozenset({*of_patterns, *phrases_of(library.playbooks.values()), *statuses, *_OF_TRACEBACKS_AND_FIGURES})


@cache
def harmless_phrases() -> frozenset[str]:
    return frozenset(phrase for source in built_in().common.harmless_lines for phrase in phrases_in(source))


def phrases_of(playbooks: Iterable[Playbook]) -> set[str]:
    return {phrase for book in playbooks for source in _sources(book.model_dump()) for phrase in phrases_in(source)}


def _sources(value: Any, key: str = "") -> Iterator[str]:
    """The patterns that recognise an error, or tell its causes apart."""
    if isinstance(value, dict):
        yield from (source for name, item in value.items() if name != "examples" for source in _sources(item, name))
    elif isinstance(value, list | tuple):
        yield from (source for item in value for source in _sources(item, key))
    elif key in ("match", "error") and isinstance(value, str):
        yield value


def phrases_in(pattern: str) -> set[str]:
    r"""`no (?:CUDA )?GPUs? \d+ found` gives `no GPU`, `no CUDA GPUs` and their like, and `found`."""
    spellings = _spellings(list(reversed(_TOKEN.findall(pattern))))
    return {phrase.strip() for spelling in spellings for phrase in spelling.split(_GAP)} - {""}


def _spellings(tokens: list[str]) -> set[str]:
    """Takes tokens off the end of the list up to a closing bracket, and gives each way to spell them."""
    finished: set[str] = set()
    growing = {""}
    while tokens and (token := tokens.pop()) != ")":
        if token == "|":
            finished, growing = finished | growing, {""}
            continue
        pieces = _spellings(tokens) if token.startswith("(") and not token.endswith(")") else _pieces(token)
        if tokens and tokens[-1][0] in "?*+{":
            pieces = pieces | {""} if tokens.pop().startswith("?") else {f"{_GAP}{piece}{_GAP}" for piece in pieces}
        if len(growing) * len(pieces) > _MOST_SPELLINGS:
            finished, growing = finished | {spelling + _GAP for spelling in growing}, {_GAP}
        growing = {start + piece for start in growing for piece in pieces}
    return finished | growing


def _pieces(token: str) -> set[str]:
    if re.fullmatch(r"\[[ _:=-]+\]", token):
        return set(token[1:-1])
    if token == r"\s":
        return {" "}
    return {token[-1] if re.fullmatch(r"[^.^$]|\\\W", token) else _GAP}
