"""Things in a report that cannot all be as the reporter believes."""

import re
from collections.abc import Iterator

from cuda_medic.knowledge.situation import Situation
from cuda_medic.knowledge.versions import minor

_SEES_NONE = re.compile(r"\bno.(?:CUDA|device|GPU)|available|detect", re.IGNORECASE)


def _gpus(count: int) -> str:
    return "one GPU is" if count == 1 else f"{count} GPUs are"


def findings(situation: Situation) -> Iterator[tuple[str, str]]:
    facts = situation.facts
    if situation.lacks_nvidia:
        yield "no-nvidia-gpu", "CUDA runs only on NVIDIA GPUs, and your report shows none."
    ran, listed = facts.get("python_traceback"), facts.get("python_packages") or facts.get("python")
    if ran and listed and minor(ran) != minor(listed):
        described = "your package list is of" if "python_packages" in facts else "you describe"
        version = ".".join(map(str, minor(listed)))
        yield "python-differs", f"The traceback ran under Python {ran}, but {described} a Python {version} environment."
    yield from _device_findings(situation)


def _device_findings(situation: Situation) -> Iterator[tuple[str, str]]:
    facts = situation.facts
    mask = facts.get("cuda_visible_devices")
    masked = [int(number[:4]) for number in mask.split(",")] if mask else []
    present = int(facts.get("gpu_count", 0))
    # Where a GPU did work, the count may be of the visible ones only.
    if masked and (masked[0] < 0 or (0 < present <= masked[0] and _SEES_NONE.search(situation.error))):
        yield "all-gpus-hidden", f"`CUDA_VISIBLE_DEVICES={mask}` names no GPU of this machine, so it hides them all."
        return
    if masked and masked != list(range(len(masked))):
        yield "devices-renumbered", f"With `CUDA_VISIBLE_DEVICES={mask}`, the program calls card {masked[0]} GPU 0."
    visible = min(filter(None, (len(masked), present)), default=0)
    wanted = max((int(number) for number in re.findall(r"\d{1,4}", facts.get("device_arg", "").lstrip("-"))), default=0)
    if visible and wanted >= visible and not facts["device_arg"].startswith("-"):
        numbers = "numbered 0" if visible == 1 else f"numbered 0 to {visible - 1}"
        yield "device-out-of-range", f"You ask for device {wanted}, but only {_gpus(visible)} visible, {numbers}."
    if visible and (processes := int(facts.get("process_count", 0))) > visible:
        yield "too-many-processes", f"You start {processes} processes, but only {_gpus(visible)} visible."
