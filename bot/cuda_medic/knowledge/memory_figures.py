"""The figures in out-of-memory messages and in `nvidia-smi`, in MiB."""

from dataclasses import dataclass

from cuda_medic.knowledge import hardware
from cuda_medic.knowledge.situation import Situation
from cuda_medic.reading.facts.spelling import mebibytes
from cuda_medic.reading.patterns import Pattern, PatternSet, encode

_SIZE = r"\d[\d,]*(?:\.\d+)?\s?(?:[KMGT]i?B|[KMG]\b|bytes?|B\b)?"
# PyTorch prints this for a figure that it could not read.
_ARTEFACT_MIB = 2.0**43


def _figures(*sources: str) -> PatternSet:
    return PatternSet([Pattern(source.replace(" ", r"\s").replace("SIZE", _SIZE)) for source in sources])


_IN_ERROR = _figures(
    r"(?:(?:tried|trying|failed) to alloc(?:ate)?(?: request for)?|Cannot allocate|allocating|buffer of size"
    r"|Requested ?:) (?P<request>SIZE)",
    r"(?P<total>SIZE) total capacity",
    r"total capaci?ty of (?P<total>SIZE) of which (?P<free>SIZE) is free",
    r"(?P<allocated>SIZE) already allocated",
    r"(?P<free>SIZE) free[;)]",
    r"(?P<cached>SIZE) cached",
    r"(?P<reserved>SIZE) reserved in total",
    r"(?P<allowed>SIZE) allowed[;,]",
    r"this process has (?P<process>SIZE) memory in use",
    r"allocated memory (?P<allocated>SIZE) is allocated by",
    r"(?P<cached>SIZE) is reserved by PyTorch but unallocated",
    r"Currently allocated ?: (?P<allocated>SIZE)",
    r"Device limit ?: (?P<total>SIZE)",
    r"Free \(according to CUDA\): (?P<free>SIZE)",
    r"available memory is only (?P<free>SIZE)",
    r"allocated so far: (?P<allocated>SIZE)",
)
_IN_LOG = _figures(
    r"total allocation: (?P<planned>SIZE)",
    r"(?:totalMemory|Total memory): (?P<total>SIZE) (?:freeMemory|Free memory): (?P<free_at_start>SIZE)",
    r"library=cuda .*total=\"(?P<total>SIZE)\" available=\"(?P<free_at_start>SIZE)",
    r"using device CUDA0 .*- (?P<free_at_start>SIZE) free",
    r"\bLimit: (?P<limit>\d{6,}) InUse: (?P<in_use>\d+)",
    r"ran out of memory trying to allocate (?P<request>SIZE)(?: \(rounded|\. Current)",
)
_FREE_ON_STARTUP = Pattern(r"Free memory on device \S* ?\((?P<free>[\d.]+)/(?P<total>[\d.]+) GiB")
_SMI_ROW = Pattern(
    r"\| (?P<index>\d+) [^|\n]{2,40} (?:On|Off|WDDM|TCC) \|[^M]{0,200}? (?P<used>\d+)MiB / (?P<total>\d+)MiB"
)
_SMI_PROCESS = Pattern(
    r"\| (?P<index>\d+) (?:(?:N/A|\d+) (?:N/A|\d+) )?(?P<pid>\d+) (?:C|G|C\+G) [^|\n]{1,80} (?P<used>\d+)MiB \|"
)


@dataclass(frozen=True)
class Card:
    """One GPU in `nvidia-smi`."""

    used: float
    total: float
    biggest_process: int | None


def read_figures(situation: Situation) -> dict[str, float]:
    """The first value of each figure, so that those of one rank are not mixed with another's."""
    figures: dict[str, float] = {}
    for patterns, data in ((_IN_ERROR, encode(situation.error)), (_IN_LOG, situation.text.data)):
        for _, hit in patterns.first_hits(data):
            for name, written in hit.groups.items():
                if (size := mebibytes(written)) is not None and size < _ARTEFACT_MIB:
                    figures.setdefault(name, size)
    if startup := _FREE_ON_STARTUP.search(situation.error):
        sizes = [mebibytes(f"{startup.groups[name]} GiB") or 0 for name in ("free", "total")]
        figures["free_at_start"], figures["total"] = sizes
    if "reserved" not in figures and "allocated" in figures and "cached" in figures:
        figures["reserved"] = figures["allocated"] + figures["cached"]
    return figures if figures.get("total") else figures | _card_size(situation)


def _card_size(situation: Situation) -> dict[str, float]:
    if stated := situation.facts.get("gpu_memory_mib"):
        return {"total": float(stated)}
    model = hardware.model_named(situation.facts.get("gpu", ""))
    sizes = model.vram_gib if model else []
    return {"total" if len(sizes) == 1 else "largest_of_model": max(sizes) * 1024} if sizes else {}


def read_cards(situation: Situation) -> dict[int, Card]:
    """Each GPU as the first listing shows it; later ones were taken while the job ran."""
    biggest: dict[int, tuple[int, int]] = {}
    for hit in _SMI_PROCESS.hits(situation.text.data, 200):
        index, used, pid = (int(hit.groups[name][:9]) for name in ("index", "used", "pid"))
        biggest[index] = max(biggest.get(index, (0, 0)), (used, pid))
    cards: dict[int, Card] = {}
    for hit in _SMI_ROW.hits(situation.text.data, 64):
        index, used, total = (int(hit.groups[name][:9]) for name in ("index", "used", "total"))
        cards.setdefault(index, Card(used, total, biggest[index][1] if index in biggest else None))
    return cards
