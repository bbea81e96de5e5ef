"""Whether the installed PyTorch suits the GPU and the driver, and what to install if not."""

from collections.abc import Iterator
from dataclasses import replace

from cuda_medic.knowledge import hardware, tables, torch_builds
from cuda_medic.knowledge.situation import Situation
from cuda_medic.knowledge.torch_builds import Installed, Plan, Wheel
from cuda_medic.knowledge.versions import minor, release
from cuda_medic.reading.patterns import Pattern

_COMPANIONS = {name: Pattern(rf"\b{name}\b") for name in ("torchvision", "torchaudio")}
_CAPABILITY_RANGE = Pattern(
    r"supported\sby\sthis\sversion\sof\sPyTorch\sis\s\((?P<oldest>[\d.]+)\) - \((?P<newest>[\d.]+)\)"
)


def _uses_torch(situation: Situation) -> bool:
    return situation.facts.get("framework", "torch") == "torch" and not situation.lacks_nvidia


def _installed_wheels(situation: Situation) -> list[Wheel]:
    """The table's rows that the installed PyTorch may be."""
    facts = situation.facts
    if "torch" not in facts or "torch_build" in facts:
        return []
    every = torch_builds.wheels_of(facts["torch"])
    if "cuda_runtime" in facts:
        return [wheel for wheel in every if minor(wheel.build.cuda) == minor(facts["cuda_runtime"])]
    stated = [wheel for wheel in every if minor(wheel.build.cuda) == minor(facts.get("cuda_stated"))]
    series = [row for row in tables.pytorch().releases if minor(row.series) == minor(facts["torch"])]
    all_verified = all(build.verified for row in series for build in row.builds.values())
    return stated or (every if all_verified else [])


def _architecture_lists(situation: Situation) -> list[str]:
    if printed := situation.facts.get("arch_list"):
        return [printed]
    platform = situation.machine.platform
    lists = [wheel.architectures(platform) for wheel in _installed_wheels(situation)]
    if platform == "windows":  # Where Windows is not recorded, it has never had newer GPUs than Linux.
        newest = [
            wheel.build.linux for wheel in _installed_wheels(situation) if _is_beyond(wheel.build.linux, situation)
        ]
        lists = lists if all(lists) or len(newest) < len(lists) else list(newest)
    return [listed for listed in lists if listed] if all(lists) else []


def _is_beyond(architectures: str, situation: Situation) -> bool:
    newest = max((release(name)[0] for name in architectures.split() if name.startswith("sm_")), default=0)
    return release(hardware.sm_name(situation.machine.cc or "0"))[0] > newest


def _build_name(situation: Situation) -> str:
    facts = situation.facts
    cudas = {wheel.build.cuda for wheel in _installed_wheels(situation)}
    cuda = facts.get("cuda_runtime") or (cudas.pop() if len(cudas) == 1 else None)
    name = f"PyTorch {facts['torch']}" if "torch" in facts else "This PyTorch"
    return f"{name} for CUDA {cuda}" if cuda else name


def has_code_for_gpu(situation: Situation) -> bool | None:
    """None where the report and the tables cannot tell."""
    cc, gpu = situation.machine.cc, hardware.capability(situation.machine.cc)
    if not cc or not _uses_torch(situation) or (gpu and gpu.jetson):
        return None
    if "arch_list" not in situation.facts and (printed := _CAPABILITY_RANGE.search(situation.text.data)):
        return minor(printed.groups["oldest"]) <= minor(cc) and minor(cc)[0] <= minor(printed.groups["newest"])[0]
    if lists := _architecture_lists(situation):
        verdicts = {hardware.serves(listed, cc) for listed in lists}
        return verdicts.pop() if len(verdicts) == 1 else None
    first, runtime = hardware.first_cuda_of_generation(cc), situation.facts.get("cuda_runtime")
    return False if first and runtime and minor(runtime) < minor(first) else None


def _is_gpu_too_old(situation: Situation) -> bool:
    cc = situation.machine.cc or ""
    if lists := _architecture_lists(situation):
        oldest = min(release(name)[0] for listed in lists for name in listed.split())
        return release(hardware.sm_name(cc))[0] < oldest
    printed = _CAPABILITY_RANGE.search(situation.text.data)
    return bool(printed and minor(cc) < minor(printed.groups["oldest"]))


def findings(situation: Situation) -> Iterator[tuple[str, str]]:
    if not _uses_torch(situation):
        return
    facts, machine, build = situation.facts, situation.machine, _build_name(situation)
    if machine.cc and has_code_for_gpu(situation) is False:
        card = f"your {situation.gpu} ({hardware.sm_name(machine.cc)})"
        if _is_gpu_too_old(situation):
            yield "gpu-too-old", f"{build} has no code for {card}: the GPU is too old for this build."
        else:
            yield "gpu-too-new", f"{build} has no code for {card}: the GPU is newer than this build."
    runtime = facts.get("cuda_runtime")
    if runtime and hardware.toolkit(runtime) and machine.driver_runs(runtime) is False:
        needed = hardware.oldest_driver(runtime, machine.platform == "windows")
        have = f"you have {machine.driver}" if machine.driver else f"yours stops at CUDA {machine.driver_cuda}"
        yield "driver-too-old", f"{build} needs driver {needed} or newer; {have}."
    if facts.get("torch_build") == "cpu" and ("gpu" in facts or "driver" in facts):
        yield "cpu-wheel", f"Your PyTorch is the CPU-only wheel, so it cannot use your {situation.gpu}."
    yield from _torchvision_differs(situation)


def _torchvision_differs(situation: Situation) -> Iterator[tuple[str, str]]:
    torch, vision = situation.facts.get("torch"), situation.facts.get("torchvision")
    if not torch or not vision or situation.facts.get("torch_build") == "custom":
        return
    wanted = [wheel.version for wheel in torch_builds.wheels_of(torch)]
    belongs = [wheel.version for wheel in torch_builds.wheels() if minor(wheel.version.torchvision) == minor(vision)]
    if wanted and belongs and minor(vision) != minor(wanted[-1].torchvision):
        owner = next((version for version in belongs if version.torchvision == vision), belongs[0])
        sentence = f"torchvision {vision} belongs to PyTorch {owner.torch}; {torch} goes with {wanted[-1].torchvision}."
        yield "torchvision-differs", sentence


def values(situation: Situation) -> Iterator[tuple[str, str]]:
    if not _uses_torch(situation):
        return
    if (has_code := has_code_for_gpu(situation)) is not None:
        yield "torch_has_gpu_code", str(has_code).lower()
    facts, machine = situation.facts, situation.machine
    if "gpu" in facts and not machine.cc or not (machine.cc or machine.knows_driver or "cuda_toolkit" in facts):
        return
    cuda = None if "torch_build" in facts and facts["torch_build"] != "custom" else facts.get("cuda_runtime")
    if not cuda and has_code is False and len(current := _installed_wheels(situation)) == 1:
        cuda = current[0].build.cuda
    installed = Installed(facts.get("torch"), cuda, situation.supported_torch)
    if (
        installed.torch
        and minor(installed.torch) > minor(torch_builds.wheels()[-1].version.torch)
        and has_code is not False
    ):
        return
    if machine.cc or machine.knows_driver:
        yield from _describe(torch_builds.plan(machine, installed), situation, installed)
    if toolkit := facts.get("cuda_toolkit"):
        matching = torch_builds.plan(machine, replace(installed, toolkit=toolkit))
        if matching and installed.torch and not matching.driver and not matching.python:
            yield "torch_install_for_toolkit", _command(matching, situation)


def _command(plan: Plan, situation: Situation) -> str:
    used = [name for name, pattern in _COMPANIONS.items() if pattern.search(situation.text.data)]
    return plan.wheel.install_command(used, situation.machine.platform)


def _describe(plan: Plan | None, situation: Situation, installed: Installed) -> Iterator[tuple[str, str]]:
    if plan is None:
        if installed.supported and (
            outside := torch_builds.plan(situation.machine, replace(installed, supported=None))
        ):
            yield "torch_beyond_project", outside.wheel.version.torch
        return
    yield "torch_install", _command(plan, situation)
    yield "torch_install_cuda", plan.wheel.build.cuda
    moves = [f"driver {plan.driver} or newer" if plan.driver else "", f"Python {plan.python}" if plan.python else ""]
    if any(moves):
        yield "torch_needs", " and ".join(filter(None, moves))
