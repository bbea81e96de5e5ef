"""Gives each fact one spelling, and refuses values that it cannot have."""

import re
from collections.abc import Callable

from cuda_medic.reading.facts.model import Value

Speller = Callable[[str], Value | None]
_MIB_PER_UNIT = {"": 2**-20, "b": 2**-20, "k": 2**-10, "m": 1.0, "g": 2.0**10, "t": 2.0**20}
_SIZE = re.compile(r"(\d[\d,]{0,24}(?:\.\d{1,9})?)\s?([a-z]?)", re.IGNORECASE)


def mebibytes(size: str) -> float | None:
    """Reads "11.2 GiB", "16G" or "1,024 bytes". Reporters and drivers mean binary units whatever they write."""
    match = _SIZE.match(size)
    factor = _MIB_PER_UNIT.get(match[2].lower()) if match else None
    return float(match[1].replace(",", "")) * factor if match and factor else None


def _like(shape: str) -> Speller:
    pattern = re.compile(shape + r"(?!\d)")
    return lambda raw: match[0] if (match := pattern.match(raw)) else None


def _count(most: int) -> Speller:
    def spell_count(raw: str) -> int | None:
        digits = raw.replace(",", "")
        return int(digits) if digits.isdecimal() and len(digits) < 12 and 1 <= int(digits) <= most else None

    return spell_count


def _cuda(raw: str) -> Value | None:
    if raw.isdigit() and len(raw) in (4, 5):  # 11040, as the driver API counts
        raw = f"{int(raw) // 1000}.{int(raw) % 1000 // 10}"
    elif raw.isdigit() and (len(raw) == 3 or raw[0] in "789") and len(raw) > 1:  # cu118, cu92
        raw = f"{raw[:-1]}.{raw[-1]}"
    # No CUDA has a two-digit minor version: "11.03" is 11.0.3.
    return _like(r"(?!7\.[1-46-9]|8\.[1-9])(?:[6-9]|1[0-5])(?:\.\d)?")(re.sub(r"(?<=\.0)\d$", "", raw))


def _cudnn(raw: str) -> Value | None:
    if raw.isdigit() and len(raw) in (4, 5):  # 8100 up to cuDNN 8, 90100 from cuDNN 9
        major, rest = divmod(int(raw), 10 ** (len(raw) - 1))
        raw = f"{major}.{rest // 100}.{rest % 100}"
    return _like(r"[3-9](?:\.\d{1,2}){0,2}")(raw.replace(", ", "."))


def _python(raw: str) -> Value | None:
    return _like(r"(?:2\.[67]|3\.(?:1\d|[4-9]))(?:\.\d{1,2})?")(raw if "." in raw else f"{raw[0]}.{raw[1:]}")


def _memory(raw: str) -> int | None:
    size = mebibytes(raw)
    return round(size) if size and 500 <= size <= 300_000 else None


def _capability(raw: str) -> Value | None:
    digits = re.sub(r"\D", "", raw)
    return _like(r"(?:[2-9]|1[0-4])\.\d")(f"{digits[:-1]}.{digits[-1:]}")


def _devices(raw: str) -> str:
    return re.sub(r"[ ,]+", ",", raw.strip("[]() ,"))


_SPELLERS: dict[str, Speller] = {
    "torch": _like(r"(?:0\.1\.1\d|[0-2]\.\d{1,2}(?:\.\d)?)"),
    "torchvision": _like(r"0\.\d{1,2}(?:\.\d)?"),
    "torchaudio": _like(r"[02]\.\d{1,2}(?:\.\d)?"),
    "tensorflow": _like(r"[0-2]\.\d{1,2}(?:\.\d)?"),
    "jax": _like(r"0\.\d{1,2}(?:\.\d{1,2})?"),
    **dict.fromkeys(("python", "python_traceback", "python_packages"), _python),
    **dict.fromkeys(("cuda_runtime", "cuda_toolkit", "cuda_driver_max", "cuda_stated"), _cuda),
    "cudnn": _cudnn,
    "driver": _like(r"[3-7]\d\d(?:\.\d{1,3}){0,2}"),
    "gcc": _like(r"\d{1,2}(?:\.\d{1,2}){0,2}"),
    "msvc": lambda raw: f"19.{raw.replace('.', '')[2:4]}",
    "gpu": str,
    "other_gpu_model": str,
    "gpu_count": _count(64),
    "gpu_memory_mib": _memory,
    "compute_capability": _capability,
    "arch_list": lambda raw: " ".join(dict.fromkeys(re.findall(r"(?:sm|compute)_\d{2,3}[af]?", raw.lower()))),
    "batch_size": _count(10**7),
    "sequence_length": _count(10**8),
    "process_count": _count(4096),
    "device_arg": _devices,
    "cuda_visible_devices": _devices,
    "dtype": lambda raw: {"fp16": "float16", "half": "float16", "bf16": "bfloat16"}.get(raw.lower(), raw.lower()),
}


def spell(name: str, raw: Value) -> Value | None:
    return _SPELLERS.get(name, str.lower)(str(raw)) or None
