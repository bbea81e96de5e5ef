"""Reads the environment out of a report: each fact with the line that it came from."""

from collections.abc import Iterator

from cuda_medic.reading.facts import cuda, gpus, packages, settings, systems
from cuda_medic.reading.facts.model import FACTS, Fact, Rank, Rule, Value
from cuda_medic.reading.facts.spelling import spell
from cuda_medic.reading.patterns import PatternSet
from cuda_medic.reading.text import Text

__all__ = ["FACTS", "Fact", "Rank", "Value", "read_facts"]

_RULES = (*packages.RULES, *cuda.RULES, *gpus.RULES, *systems.RULES, *settings.RULES)
_ANY_RULE = PatternSet([rule.pattern for rule in _RULES])
_HITS_PER_RULE = 100
# A reporter changes these while trying things, so the latest reply is right whatever its rank.
_SETTINGS = ("batch_size", "sequence_length", "device_arg", "cuda_visible_devices", "process_count")


def read_facts(text: Text) -> dict[str, Fact]:
    best: dict[str, Fact] = {}
    for index in _ANY_RULE.matching(text.data):
        for name, fact in _apply(_RULES[index], text):
            if name not in best or _outranks(name, fact, best[name]):
                best[name] = fact
    return {name: best[name] for name in FACTS if name in best}


def _apply(rule: Rule, text: Text) -> Iterator[tuple[str, Fact]]:
    found: dict[str, list[Fact]] = {}
    for hit in rule.pattern.hits(text.data, _HITS_PER_RULE):
        for name, raw in rule.values(hit, text):
            if raw is not None and (value := spell(name, raw)) is not None:
                found.setdefault(name, []).append(Fact(value, rule.rank, text.lines[text.last_index_of(hit)]))
    for name, facts in found.items():
        if rule.merge:
            merged = rule.merge([fact.value for fact in facts])
            facts = [fact for fact in facts if fact.value == merged]
        yield from ((name, fact) for fact in facts)


def _outranks(name: str, new: Fact, old: Fact) -> bool:
    if name in _SETTINGS and _reply(new) != _reply(old):
        return _reply(new) > _reply(old)
    if (new.rank, _reply(new)) != (old.rank, _reply(old)):
        return (new.rank, _reply(new)) > (old.rank, _reply(old))
    # "3.8.10" in the body says more than "3.8" in the title.
    return str(new.value).startswith((f"{old.value}.", f"{old.value} "))


def _reply(fact: Fact) -> int:
    part = fact.line.part if fact.line else ""
    return int(part.removeprefix("reply ")) if part.startswith("reply ") else 0
