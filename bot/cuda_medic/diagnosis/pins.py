"""Reads the versions that a project asks for out of its requirements, pyproject or conda environment file."""

import re
import tomllib
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import Any

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

from cuda_medic.diagnosis.config_schema import Supported
from cuda_medic.diagnosis.project import Pins
from cuda_medic.diagnosis.yaml_files import YamlFile
from cuda_medic.reading.decoding import decode

_LARGEST_FILE = 128 << 10
_LONGEST_LINE = 200
_PACKAGES = {name: name for name in Supported.model_fields if name != "cuda"} | {
    "pytorch": "torch",
    "tensorflow-gpu": "tensorflow",
    "cudatoolkit": "cuda",
    "pytorch-cuda": "cuda",
}


def read_pins(files: Mapping[str, bytes]) -> Pins:
    """`files` are by their names in PIN_FILES. They are other tools' files: what cannot be read pins nothing."""
    pins: dict[str, list[str]] = {name: [] for name in Supported.model_fields}
    for name, content in files.items():
        with suppress(ValueError, TypeError, AttributeError, RecursionError):
            for line in PIN_FILES[name](decode(content)) if len(content) <= _LARGEST_FILE else ():
                if pin := _pin(line):
                    pins[pin[0]].append(pin[1])
    return {name: ranges for name, ranges in pins.items() if ranges}


def _pin(line: str) -> tuple[str, str] | None:
    name = re.match(r"[\w.-]*", line.lower().replace("_", "-"))
    package = _PACKAGES.get(name[0]) if name and len(line) <= _LONGEST_LINE else None
    if package is None:
        return None
    try:
        # Any build of a version will do.
        requirement = Requirement(re.sub(r"(?<=\d)\+[\w.]+", "", line))
    except ValueError:
        return None
    # A marker makes it one platform's pin, and perhaps not the reporter's.
    if requirement.marker or not requirement.specifier:
        return None
    ranges = ",".join(sorted(map(str, requirement.specifier), reverse=True))
    if package in ("python", "cuda"):
        # An exported environment names the patch release that its author happened to have.
        ranges = re.sub(r"^==(\d+\.\d+)[\d.*]*$", r"==\1.*", ranges)
    return package, ranges


def _requirements(text: str) -> Iterator[str]:
    for line in text.splitlines():
        yield re.split(r"#|\s-{1,2}[a-z]|\\", line, maxsplit=1)[0].strip()


def _pyproject(text: str) -> Iterator[str]:
    data = tomllib.loads(text)
    project = data.get("project", {})
    yield from project.get("dependencies", ())
    yield f"python{project.get('requires-python', '')}"
    for name, wanted in data.get("tool", {}).get("poetry", {}).get("dependencies", {}).items():
        if isinstance(wanted, dict) and not wanted.keys() & {"markers", "platform", "python", "optional"}:
            wanted = wanted.get("version")
        if isinstance(wanted, str):
            yield name + _poetry_range(wanted)


def _poetry_range(wanted: str) -> str:
    short = re.fullmatch(r"([\^~]) ?(\d{1,6}(?:\.\d{1,6})*)", wanted)
    if not short:
        return f"=={wanted}" if wanted[:1].isdigit() else wanted
    parts = [int(part) for part in short[2].split(".")]
    last = len(parts) - 1
    raised = next((n for n, part in enumerate(parts) if part), last) if short[1] == "^" else min(1, last)
    return str(SpecifierSet(f">={short[2]},<{'.'.join(map(str, [*parts[:raised], parts[raised] + 1]))}"))


def _conda(text: str) -> Iterator[str]:
    data: Any = YamlFile("environment", text).data
    for entry in data.get("dependencies") or ():
        if isinstance(entry, dict):
            yield from _requirements("\n".join(entry.get("pip") or ()))
        elif isinstance(entry, str):
            # `channel::name=1.2=build`, where one `=` means any 1.2.x.
            spec = entry.rpartition("::")[2]
            loose = re.fullmatch(r"([\w-]+) ?[= ] ?(\d+(?:\.\d+)*)(?:\.?\*)?(?:[= ]\S+)?", spec)
            yield f"{loose[1]}=={loose[2]}.*" if loose else spec


PIN_FILES: dict[str, Callable[[str], Iterator[str]]] = {
    "requirements.txt": _requirements,
    "pyproject.toml": _pyproject,
    "environment.yml": _conda,
    "environment.yaml": _conda,
}
