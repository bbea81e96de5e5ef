"""What a finding is worked out from."""

from collections.abc import Mapping
from dataclasses import dataclass

from packaging.specifiers import SpecifierSet

from cuda_medic.knowledge.machine import Machine
from cuda_medic.reading.lazy import cached_property
from cuda_medic.reading.text import Text
from cuda_medic.reading.tracebacks import Frame


@dataclass(frozen=True)
class Situation:
    facts: Mapping[str, str]
    text: Text
    error: str  # the error's messages, each with the lines that continue it
    frames: tuple[Frame, ...] = ()
    compiles: bool = False  # the error comes from compiling CUDA code, or from an extension compiled there
    supported_torch: SpecifierSet | None = None

    @cached_property
    def machine(self) -> Machine:
        return Machine.of(self.facts)

    @property
    def gpu(self) -> str:
        return self.facts.get("gpu", "GPU")

    @property
    def lacks_nvidia(self) -> bool:
        """A Mac, or only another maker's GPU in sight."""
        signs = ("gpu", "driver", "cuda_driver_max", "compute_capability")
        other = "other_gpu" in self.facts or self.facts.get("torch_build") in ("rocm", "xpu")
        return self.facts.get("os") == "macos" or (other and not any(sign in self.facts for sign in signs))
