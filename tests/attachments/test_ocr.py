"""Real OCR on a few rendered screenshots. benchmarks/screenshots.py is the full run."""

import asyncio
import io
import sys

import pytest
from cuda_medic.attachments import ocr
from cuda_medic.attachments.limits import MIB, Limits, UnavailableError, UnreadableError
from cuda_medic.attachments.repair import repair

from benchmarks.screenshots import samples, signature_in
from tests.attachments.screenshots import STYLES, needs_ocr, render

pytestmark = needs_ocr
PATIENT = Limits(ocr_seconds=300)
ERROR = "RuntimeError: CUDA error: device-side assert triggered"


def png(image):
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


@pytest.mark.parametrize("style", ["light", "small dark", "JPEG dark", "wrapped terminal"])
async def test_a_screenshot_gives_the_signature_of_its_text(style):
    # Fixed texts, so that a new case in the corpus does not change what is tested here.
    text, signature = {
        "light": ("ImportError: libcudart.so.11.0: cannot open shared object file: No such file", "missing-library"),
        "small dark": ("    loss.backward()\nRuntimeError: cuDNN error: CUDNN_STATUS_INTERNAL_ERROR", "cudnn-error"),
        "JPEG dark": ("E cuda_dnn.cc:9261] Unable to register cuDNN factory\nKeyError: 'labels'", None),
        "wrapped terminal": (
            "RuntimeError: CUDA error: no kernel image is available for execution on the device",
            "no-kernel-image",
        ),
    }[style]
    assert signature_in(text) == signature
    assert signature_in(repair(await ocr.read_image(render(text, STYLES[style]), PATIENT))) == signature


def test_the_benchmark_draws_forty_errors_of_many_kinds_in_every_style():
    errors = [sample for sample in samples(seed=1) if sample.signature]
    assert len({sample.name for sample in errors}) == 40
    assert len({sample.signature for sample in errors}) > 20
    assert {sample.style for sample in errors} == set(STYLES)


async def test_an_image_without_text():
    from PIL import Image

    with pytest.raises(UnreadableError, match="no text was found"):
        await ocr.read_image(png(Image.new("RGBA", (300, 200))), PATIENT)


async def test_too_many_pixels_in_few_bytes():
    from PIL import Image

    with pytest.raises(UnreadableError, match="limit of 25,000,000 pixels"):
        await ocr.read_image(png(Image.new("1", (8000, 8000))), PATIENT)


async def test_what_is_no_whole_image():
    with pytest.raises(UnreadableError, match="damaged"):
        await ocr.read_image(render(ERROR)[:400], PATIENT)
    with pytest.raises(UnreadableError, match="not a PNG"):
        await ocr.read_image(b"\0\0\0\x18ftypmp42")


async def test_the_time_limit_ends_the_process_which_was_given_no_secret(monkeypatch):
    started, start = [], asyncio.create_subprocess_exec

    async def watch(*command, **options):
        started.append((await start(*command, **options), options["env"]))
        return started[-1][0]

    monkeypatch.setenv("GITHUB_TOKEN", "secret")
    monkeypatch.setattr(asyncio, "create_subprocess_exec", watch)
    with pytest.raises(UnavailableError, match=r"longer than the limit of 0\.01 s"):
        await ocr.read_image(render(ERROR), Limits(ocr_seconds=0.01))
    ((process, environment),) = started
    assert process.returncode not in (None, 0)
    assert "secret" not in environment.values()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits the memory")
async def test_the_memory_limit():
    from PIL import Image

    with pytest.raises(UnreadableError, match="limit of 100 MiB of memory"):
        await ocr.read_image(png(Image.new("1", (4900, 4900))), Limits(ocr_seconds=300, ocr_bytes=100 * MIB))
