"""Reads the environment out of a report: each fact with the line that it came from."""

from collections.abc import Iterator

from cuda_medic.reading.facts import cuda, gpu_memory, gpus, packages, settings, systems
from cuda_medic.reading.facts.claims import is_aside
from cuda_medic.reading.facts.model import FACTS, Fact, Rank, Rule, Value
from cuda_medic.reading.facts.spelling import spell
from cuda_medic.reading.keyword_filter import KeywordFilter
from cuda_medic.reading.text import Text

__all__ = ["COMES_WITH_TORCH", "FACTS", "Fact", "Rank", "Value", "read_facts", "reply_of"]

_RULES = (*packages.RULES, *cuda.RULES, *gpus.RULES, *gpu_memory.RULES, *systems.RULES, *settings.RULES)
# Words as short as "gpu" are in every report, so they rule nothing out. Sifting more rules outgrows RE2's memory.
_ANY_RULE = KeywordFilter([rule.pattern for rule in _RULES], sift_below=4)
_HITS_PER_RULE = 100
# A reporter changes these while trying things, so what a later reply states outranks an earlier dump.
_SETTINGS = ("batch_size", "sequence_length", "device_arg", "cuda_visible_devices", "process_count")
_INSTALLED = ("torch", "torchvision", "tensorflow", "jax", "driver", "cuda_runtime", "cuda_toolkit", "cudnn")
COMES_WITH_TORCH = ("torch_build", "cuda_runtime", "cudnn", "arch_list", "torchvision", "torchaudio", "cuda_available")
_OF_A_MACHINE = ("gpu", "gpu_count", "gpu_memory_mib", "os", "python", "cuda_stated", *_INSTALLED)
_DETAILS_OF = {"gpu": (("gpu_count", "gpu_memory_mib"), Rank.PROSE), "torch": (("cuda_runtime",), Rank.FIELD)}

_Found = list[tuple[str, Fact]]


def read_facts(text: Text) -> dict[str, Fact]:
    found = [pair for index in _ANY_RULE.candidates(text.data) for pair in _apply(_RULES[index], text)]
    best = _best(found)
    if strays := list(_said_of_another(found, best)):
        best = _best([pair for pair in found if pair not in strays])
    torch = best.get("torch")
    if torch and any(
        name == "torch" and reply_of(old) < reply_of(torch) and _differ(old, torch) for name, old in found
    ):
        best = {n: fact for n, fact in best.items() if n not in COMES_WITH_TORCH or reply_of(fact) >= reply_of(torch)}
    return {name: best[name] for name in FACTS if name in best}


def _best(found: _Found) -> dict[str, Fact]:
    best: dict[str, Fact] = {}
    for name, fact in found:
        if name not in best or _outranks(name, fact, best[name]):
            best[name] = fact
    return best


def _said_of_another(found: _Found, best: dict[str, Fact]) -> Iterator[tuple[str, Fact]]:
    """The 80 GB in "tested on an A100 80GB" are not those of the reporter's RTX 3090."""
    for owner, (details, highest_rank) in _DETAILS_OF.items():
        named = [fact for name, fact in found if name == owner]
        own = {fact.line for fact in named if _is_same(fact, best[owner])}
        others = {fact.line for fact in named} - own
        yield from ((n, f) for n, f in found if others and n in details and f.rank <= highest_rank and f.line in others)


def _is_same(one: Fact, other: Fact) -> bool:
    return str(one.value) in str(other.value) or str(other.value) in str(one.value)


def _apply(rule: Rule, text: Text) -> Iterator[tuple[str, Fact]]:
    found: dict[str, list[Fact]] = {}
    for hit in rule.pattern.hits(text.data, _HITS_PER_RULE):
        for name, raw in rule.values(hit, text):
            if raw is not None and (value := spell(name, raw)) is not None:
                may_be_elsewhere = name in _OF_A_MACHINE and Rank.HINT < rule.rank < Rank.DUMP
                rank = Rank.HINT if may_be_elsewhere and is_aside(hit, text) else rule.rank
                found.setdefault(name, []).append(Fact(value, rank, text.lines[text.last_index_of(hit)]))
    for name, facts in found.items():
        if rule.merge:
            merged = rule.merge([fact.value for fact in facts])
            facts = [fact for fact in facts if fact.value == merged]
        yield from ((name, fact) for fact in facts)


def _outranks(name: str, new: Fact, old: Fact) -> bool:
    if reply_of(new) != reply_of(old):
        later = max(new, old, key=reply_of)
        if name in _SETTINGS or (name in _INSTALLED and later.rank >= Rank.PROSE and _differ(new, old)):
            return later is new
    if (new.rank, reply_of(new)) != (old.rank, reply_of(old)):
        return (new.rank, reply_of(new)) > (old.rank, reply_of(old))
    # "3.8.10" in the body says more than "3.8" in the title.
    return str(new.value).startswith((f"{old.value}.", f"{old.value} "))


def _differ(one: Fact, other: Fact) -> bool:
    """Whether two versions disagree, rather than one being the other with more parts."""
    return any(a != b for a, b in zip(str(one.value).split("."), str(other.value).split("."), strict=False))


def reply_of(fact: Fact | None) -> int:
    """The number of the reply that gave a fact, or 0."""
    part = fact.line.part if fact and fact.line else ""
    return int(part.removeprefix("reply ")) if part.startswith("reply ") else 0
