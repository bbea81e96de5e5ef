"""Which official PyTorch build runs on a machine, and which is the smallest step from the installed one."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from packaging.specifiers import SpecifierSet

from cuda_medic.knowledge import hardware, tables
from cuda_medic.knowledge.machine import Machine
from cuda_medic.knowledge.tables import TorchBuild, TorchRelease, TorchVersion
from cuda_medic.knowledge.versions import minor, release

_LAST_DEFAULT_WITHOUT_SUFFIX = (1, 8, 0)


@dataclass(frozen=True, eq=False)
class Wheel:
    series: TorchRelease
    version: TorchVersion
    tag: str
    build: TorchBuild

    @property
    def pythons(self) -> tuple[str, str]:
        return self.version.python or self.series.python

    def architectures(self, platform: str | None) -> str | None:
        listed: str | None = getattr(self.build, platform or "linux")
        return listed

    def serves(self, machine: Machine) -> bool:
        listed = self.architectures(machine.platform)
        return listed is not None and (machine.cc is None or hardware.serves(listed, machine.cc))

    def takes_python(self, python: str | None) -> bool:
        oldest, newest = map(minor, self.pythons)
        return python is None or (oldest <= minor(python) <= newest and not (2, 7) < minor(python) < (3, 5))

    def install_command(self, companions: Iterable[str], platform: str | None) -> str:
        form = tables.pytorch().install_forms[self.series.install]
        is_default = self.tag == self.series.default and platform != "windows"
        if is_default and release(self.version.torch) <= _LAST_DEFAULT_WITHOUT_SUFFIX:
            form = "pip install torch=={torch}"
        pins = ["torch=={torch}+{build}" if "+{build}" in form else "torch=={torch}"]
        for name in companions:
            if version := getattr(self.version, name):
                suffix = "+{build}" if "+{build}" in form and name == "torchvision" else ""
                pins.append(f"{name}=={version}{suffix}")
        return form.replace(pins[0], " ".join(pins)).format(torch=self.version.torch, build=self.tag)


@dataclass(frozen=True)
class Installed:
    """What the reporter has now, and what the project or the error allows instead."""

    torch: str | None = None
    cuda: str | None = None
    supported: SpecifierSet | None = None
    toolkit: str | None = None  # set where the build must match a compiler
    oldest_cuda: str | None = None


@dataclass(frozen=True)
class Plan:
    """A wheel that works, once the driver and Python named here are installed."""

    wheel: Wheel
    driver: str | None = None
    python: str | None = None


@cache
def wheels() -> tuple[Wheel, ...]:
    """Every verified wheel, oldest first."""
    return tuple(
        Wheel(series, version, tag, build)
        for series in tables.pytorch().releases
        for version in series.versions
        for tag, build in series.builds.items()
        if series.verified and build.verified and release(version.torch) >= release(build.since or "0")
    )


@lru_cache(maxsize=256)
def wheels_of(torch: str) -> list[Wheel]:
    """The builds of one version, or of its series where the patch number is missing or newer than the table."""
    exact = [wheel for wheel in wheels() if wheel.version.torch == torch]
    return exact or [wheel for wheel in wheels() if minor(wheel.version.torch) == minor(torch)]


def driver_for(wheel: Wheel, machine: Machine) -> str | None:
    """The oldest driver that runs this wheel and knows this GPU."""
    gpu = hardware.capability(machine.cc)
    first = hardware.toolkit(gpu.first_cuda) if gpu and gpu.first_cuda else None
    needs = [hardware.oldest_driver(wheel.build.cuda, machine.platform == "windows"), first.branch if first else None]
    return max(filter(None, needs), key=release, default=None)


def plan(machine: Machine, installed: Installed) -> Plan | None:
    gpu = hardware.capability(machine.cc)
    if machine.cc and (gpu is None or gpu.jetson):
        return None
    candidates = _candidates(Machine(cc=machine.cc, platform=machine.platform), installed)
    one_per_cuda = {wheel.build.cuda: wheel for wheel in candidates}
    drivers = {cuda: _driver_to_install(wheel, machine) for cuda, wheel in one_per_cuda.items()}
    options = [Plan(wheel, drivers[wheel.build.cuda], _python_to_install(wheel, machine)) for wheel in candidates]
    fewest = min(map(_moves, options), default=None)
    best = (option for option in options if _moves(option) == fewest)
    return min(best, key=lambda option: _distance(option.wheel, machine, installed), default=None)


@lru_cache(maxsize=256)
def _candidates(gpu_and_platform: Machine, installed: Installed) -> list[Wheel]:
    gpu = hardware.capability(gpu_and_platform.cc)
    last_driver = release(gpu.last_driver_branch) if gpu and gpu.last_driver_branch else None
    return [
        wheel
        for wheel in wheels()
        if _is_candidate(wheel, gpu_and_platform, installed)
        and (last_driver is None or release(driver_for(wheel, gpu_and_platform))[:1] <= last_driver)
    ]


def _is_candidate(wheel: Wheel, machine: Machine, installed: Installed) -> bool:
    is_current = minor(wheel.version.torch) == minor(installed.torch) and wheel.build.cuda == installed.cuda
    return (
        not is_current
        and wheel.serves(machine)
        # A GPU that only the Windows wheel serves is on its way out, and extensions leave it out already.
        and (machine.platform != "windows" or wheel.serves(replace(machine, platform="linux")))
        and (installed.supported is None or installed.supported.contains(wheel.version.torch))
        and minor(wheel.build.cuda) >= minor(installed.oldest_cuda)
        and (installed.toolkit is None or minor(wheel.build.cuda)[0] == minor(installed.toolkit)[0])
    )


def _driver_to_install(wheel: Wheel, machine: Machine) -> str | None:
    gpu = hardware.capability(machine.cc)
    predates_gpu = machine.driver_cuda and gpu and minor(machine.driver_cuda) < minor(gpu.first_cuda)
    return driver_for(wheel, machine) if predates_gpu or machine.driver_runs(wheel.build.cuda) is False else None


def _python_to_install(wheel: Wheel, machine: Machine) -> str | None:
    if wheel.takes_python(machine.python):
        return None
    oldest, newest = wheel.pythons
    return newest if minor(machine.python) > minor(newest) else max(oldest, "3.5", key=minor)


def _moves(option: Plan) -> tuple[bool, bool]:
    """A new driver disturbs a project less than another Python does."""
    return bool(option.python), bool(option.driver)


def _distance(wheel: Wheel, machine: Machine, installed: Installed) -> tuple[float, ...]:
    """The nearest release, then the CUDA that suits the toolkit, the GPU and the driver best."""
    cuda = minor(wheel.build.cuda)
    gpu = hardware.capability(machine.cc)
    series = _series_number(wheel.version.torch)
    if installed.torch:
        distance = abs(series - _series_number(installed.torch))
    else:
        # Without a driver version, the newest release that an older major version of CUDA still has is the safer bet.
        distance = -series + (0 if machine.knows_driver else 100 * (cuda[0] == _newest_cuda_major()))
    return (
        distance,
        installed.toolkit is not None and cuda != minor(installed.toolkit),
        bool(gpu and gpu.first_cuda and cuda < minor(gpu.first_cuda)),
        bool(machine.driver_cuda and cuda > minor(machine.driver_cuda)),
        abs(_as_number(cuda) - _as_number(minor(installed.cuda or machine.driver_cuda))),
        wheel.version.torch != installed.torch,
        wheel.series.install == "lts",
        -release(wheel.version.torch)[2],
    )


def _as_number(cuda: tuple[int, ...]) -> int:
    return cuda[0] * 20 + cuda[1]


@cache
def _newest_cuda_major() -> int:
    return max(minor(wheel.build.cuda)[0] for wheel in wheels())


@lru_cache(maxsize=256)
def _series_number(torch: str) -> int:
    """How many series came before this one, so that 1.13 and 2.0 are neighbours."""
    return len({row.series for row in tables.pytorch().releases if minor(row.series) < minor(torch)})
