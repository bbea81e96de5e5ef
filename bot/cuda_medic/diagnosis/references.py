"""Finds what a playbook refers to but does not exist: placeholders, clues, shared fixes, questions, patterns."""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from cuda_medic.diagnosis.schema import SEARCHED_KEYS, Ask, Common, Condition, Fix, Playbook, Variant, pattern
from cuda_medic.diagnosis.vocabulary import CONTEXT_VALUES
from cuda_medic.diagnosis.wording import PLACEHOLDER
from cuda_medic.diagnosis.yaml_files import Location, unknown
from cuda_medic.knowledge.findings import FINDINGS, VALUES
from cuda_medic.reading.facts import FACTS
from cuda_medic.reading.patterns import PatternError

Mistake = tuple[Location, str]
_PLACEHOLDERS = (*FACTS, *FINDINGS, *VALUES, *CONTEXT_VALUES)
_PATTERN_KEYS = {
    "match",
    "unless",
    "status_lines",
    "harmless_lines",
    "carries_on",
    "moved_on",
    "not_reported_after",
    "not_reported_before",
    "about_the_gpu",
    *SEARCHED_KEYS,
}


def _walk(value: Any, at: Location = ()) -> Iterator[tuple[Location, Any]]:
    yield at, value
    if isinstance(value, BaseModel):
        for name, field in type(value).model_fields.items():
            if name in value.model_fields_set and name != "examples":
                yield from _walk(getattr(value, name), (*at, field.alias or name))
    elif isinstance(value, tuple | dict):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _walk(item, (*at, key))


def conditions_in(part: BaseModel) -> Iterator[Condition]:
    return (value for _, value in _walk(part) if isinstance(value, Condition))


def patterns_in(part: BaseModel) -> Iterator[tuple[Location, str]]:
    for at, value in _walk(part):
        if isinstance(value, str) and next(step for step in reversed(at) if isinstance(step, str)) in _PATTERN_KEYS:
            yield at, value


def mistakes_in(part: BaseModel, common: Common) -> Iterator[Mistake]:
    """`part` is one playbook, or something else whose patterns and texts belong together."""
    names = list(_PLACEHOLDERS)
    for at, source in patterns_in(part):
        try:
            names += pattern(source).groups
            if pattern(source).search(""):
                yield at, f"the pattern {source!r} matches any text"
        except PatternError as error:
            yield at, f"not a valid pattern (RE2 syntax): {error}"
    for at, value in _walk(part):
        if isinstance(value, Variant | Ask) and value.text:
            yield from (((*at, "text"), message) for message in _text_mistakes(value.text, names))
        yield from _missing_parts(at, value, common)
    if isinstance(part, Playbook) and not part.match and not part.signature:
        yield ("id",), "a playbook needs `match`, or a `signature` to apply to"


def _text_mistakes(text: str, names: list[str]) -> Iterator[str]:
    yield from (unknown("placeholder", name, names) for name in PLACEHOLDER.findall(text) if name not in names)
    if "{{" in (rest := PLACEHOLDER.sub("", text)) or "{%" in rest:
        yield "text takes only placeholders such as {{ gpu }}; conditions go under `when`"


def _missing_parts(at: Location, value: Any, common: Common) -> Iterator[Mistake]:
    if isinstance(value, Condition):
        yield from (
            ((*at, "clue"), unknown("clue", name, common.clues)) for name in value.clue if name not in common.clues
        )
    elif isinstance(value, Fix) and value.use and value.use not in common.fixes:
        yield (*at, "use"), unknown("shared fix", value.use, common.fixes)
    elif isinstance(value, Ask) and value.fact and value.fact not in (askable := (*common.questions, *FACTS)):
        yield at, unknown("fact", value.fact, askable)
