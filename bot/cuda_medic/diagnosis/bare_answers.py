"""Reads "16" as the answer to the one open question that it can answer."""

import re
from collections.abc import Collection, Iterator

from cuda_medic.reading.cleaning import Line
from cuda_medic.reading.facts import Fact, Rank
from cuda_medic.reading.facts.spelling import spell
from cuda_medic.reading.report import read_report

_LONGEST_REPLY = 160
_GEFORCE = r"(?:[2-5]0[5-9]0)(?: ?(?:ti|super))?"
_VERSION = r"\d{1,2}\.\d{1,2}(?:\.\d{1,3})?(?:\+\w+)?"
_SHAPES = {
    "batch_size": rf"(?!{_GEFORCE}$)\d{{1,5}}",
    "sequence_length": rf"(?!{_GEFORCE}$)\d{{3,7}}",
    "gpu_count": r"\d{1,2}",
    "gpu": _GEFORCE,
    "device_arg": r"none|cpu|cuda|(?:cuda:)?-?\d(?:,\d)*",
    "cuda_visible_devices": r"-?\d(?:,\d)*",
    "driver": r"\d{3}\.\d{1,3}(?:\.\d{1,3})?",
    **dict.fromkeys(("torch", "tensorflow", "jax", "python", "cuda_runtime", "cuda_toolkit", "cudnn"), _VERSION),
}
_PIECE = re.compile(
    r"(?:\d[.)] |[-*] )?(?:(?:it'?s|it (?:is|was)|i use|i'?m using|mine is|just|only|an?|是) ?){0,3}"
    r"(?P<value>.+?)(?: (?:here|thanks))?[.!。]?",
    re.IGNORECASE,
)


def may_hold_bare_answer(reply: str) -> bool:
    return next(_values(reply), None) is not None


def bare_answers(reply: str, part: str, asked: Collection[str]) -> dict[str, Fact]:
    """A value that fits two of the questions answers neither."""
    values = list(_values(reply))
    still_open = [name for name in asked if name in _SHAPES and name not in read_report(reply).facts]
    found: dict[str, list[Fact]] = {}
    for number, raw in values:
        fitting = {name: spell(name, raw) for name in still_open if re.fullmatch(_SHAPES[name], raw, re.IGNORECASE)}
        fitting = {name: value for name, value in fitting.items() if value is not None}
        if len(fitting) == 1:
            [(name, value)] = fitting.items()
            assert value is not None
            value = f"RTX {raw}" if name == "gpu" else value
            found.setdefault(name, []).append(Fact(value, Rank.FIELD, Line(raw, part, number)))
    return {name: facts[0] for name, facts in found.items() if len(facts) == 1}


def _values(reply: str) -> Iterator[tuple[int, str]]:
    if len(reply.strip()) > _LONGEST_REPLY:
        return
    for number, line in enumerate(reply.replace("`", "").replace("**", "").split("\n"), start=1):
        for piece in re.split(r"[,;] |，| and | on ", line):
            found = _PIECE.fullmatch(piece.strip())
            if found and any(re.fullmatch(shape, found["value"], re.IGNORECASE) for shape in _SHAPES.values()):
                yield number, found["value"]
