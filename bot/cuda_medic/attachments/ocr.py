"""Reads the text of a screenshot, in a process of its own with limits on time and memory."""

import asyncio
import json
import math
import os
import re
import sys
from contextlib import suppress
from importlib.util import find_spec

from cuda_medic.attachments.layout import Box, lines_of
from cuda_medic.attachments.limits import LIMITS, MIB, Limits, UnavailableError, UnreadableError

_IMAGE = re.compile(rb"\x89PNG\r\n\x1a\n|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|BM.{4}\0{4}", re.DOTALL)
# The process gets what Python needs to start, and none of the App's secrets.
_INHERITED = ("PATH", "PYTHONPATH", "PYTHONHOME", "PYTHONUSERBASE", "LD_LIBRARY_PATH", "HOME", "APPDATA", "SYSTEMROOT")
_ENVIRONMENT = {"ORT_DISABLE_TELEMETRY": "1", "OPENBLAS_NUM_THREADS": "1", "OPENCV_FOR_THREADS_NUM": "1"}
_OUT_OF_MEMORY = re.compile(rb"MemoryError|bad_alloc|allocate|Insufficient memory|failed to map segment", re.I)
_IMPORT_FAILURE = re.compile(rb"^(?:ImportError|ModuleNotFoundError): .{1,200}", re.M)
NEEDS_THE_EXTRA = 'reading images needs the extra "ocr": pip install ".[ocr]"'


def is_image(data: bytes) -> bool:
    return _IMAGE.match(data) is not None


def is_installed() -> bool:
    return all(map(find_spec, ("rapidocr", "onnxruntime")))


async def read_image(data: bytes, limits: Limits = LIMITS) -> str:
    """The text as it was recognised, slips included."""
    if not is_image(data):
        raise UnreadableError("it is not a PNG, JPEG, GIF, WebP or BMP image")
    if len(data) > limits.image_bytes:
        raise UnreadableError(f"it is larger than the limit of {limits.image_bytes // MIB} MiB")
    if not is_installed():
        raise UnreadableError(NEEDS_THE_EXTRA)
    result = json.loads(await _run_worker(data, limits))
    if "refused" in result:
        raise UnreadableError(result["refused"])
    if not (lines := lines_of([Box(*box) for box in result["boxes"]], result["width"])):
        raise UnreadableError("no text was found in the image")
    return "\n".join(lines)


async def _run_worker(data: bytes, limits: Limits) -> bytes:
    bounds = (limits.pixels, limits.ocr_bytes, math.ceil(limits.ocr_seconds) + 1)
    try:
        # -P keeps the working directory, which in the Action is somebody's checkout, off the import path.
        worker = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "cuda_medic.attachments.ocr_worker", *map(str, bounds)),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.PIPE,
            env={name: os.environ[name] for name in _INHERITED if name in os.environ} | _ENVIRONMENT,
        )
    except OSError as error:
        raise UnavailableError(f"the OCR process did not start: {error.strerror}") from None
    try:
        output, complaints = await asyncio.wait_for(worker.communicate(data), limits.ocr_seconds)
    except TimeoutError:
        raise UnavailableError(f"reading it took longer than the limit of {limits.ocr_seconds:g} s") from None
    finally:
        if worker.returncode is None:
            with suppress(ProcessLookupError):
                worker.kill()
            await worker.communicate()
    if worker.returncode == 0:
        return output
    if _OUT_OF_MEMORY.search(complaints):
        raise UnreadableError(f"reading it needs more than the limit of {limits.ocr_bytes // MIB} MiB of memory")
    if failure := _IMPORT_FAILURE.search(complaints):
        raise UnavailableError(f'the extra "ocr" does not load: {failure[0].decode(errors="replace")}')
    raise UnavailableError(f"the OCR process ended with status {worker.returncode}")
