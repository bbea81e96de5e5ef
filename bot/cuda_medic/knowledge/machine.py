"""The reporter's machine, as far as the facts and the tables describe it."""

from collections.abc import Mapping
from dataclasses import dataclass

from cuda_medic.knowledge import hardware
from cuda_medic.knowledge.versions import minor, release
from cuda_medic.reading.facts import Fact, Rank


def inferred_facts(facts: Mapping[str, Fact]) -> dict[str, Fact]:
    """Facts that the tables add. A figure in the report always wins over them."""
    found: dict[str, str | None] = {}
    if "gpu" in facts and (model := hardware.model_named(str(facts["gpu"].value))):
        found |= {"compute_capability": model.cc, "machine": model.host}
    return {name: Fact(value, Rank.INFERRED) for name, value in found.items() if value and name not in facts}


@dataclass(frozen=True)
class Machine:
    cc: str | None = None
    driver: str | None = None
    driver_cuda: str | None = None
    platform: str | None = None  # "linux", "windows" or "aarch64": a column of the PyTorch table
    python: str | None = None

    @classmethod
    def of(cls, facts: Mapping[str, str]) -> "Machine":
        driver, system = facts.get("driver"), facts.get("os")
        platform = "windows" if system == "windows" else facts.get("machine") or ("linux" if system else None)
        driver_cuda = facts.get("cuda_driver_max") or (hardware.newest_cuda_of_driver(driver) if driver else None)
        python = facts.get("python_traceback") or facts.get("python")
        return cls(facts.get("compute_capability"), driver, driver_cuda, platform, python)

    @property
    def knows_driver(self) -> bool:
        return bool(self.driver or self.driver_cuda)

    def driver_runs(self, cuda: str) -> bool | None:
        """Whether the driver runs machine code built with this CUDA; None where that is not known."""
        needed = hardware.oldest_driver(cuda, self.platform == "windows")
        if self.driver and needed:
            have = release(self.driver)
            return have >= release(needed)[: len(have)]
        if self.driver_cuda:
            return minor(cuda) <= minor(self.driver_cuda) or 11 <= minor(cuda)[0] == minor(self.driver_cuda)[0]
        return None
