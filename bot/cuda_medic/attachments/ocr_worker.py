"""The process that decodes one image and recognises its text: the image on stdin, JSON on stdout.

Image decoders and the model run only here, so a bad picture can take down nothing but this process.
"""

import io
import json
import math
import sys
from contextlib import redirect_stdout
from typing import Any

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP")
_ENGINE = {
    "Global.use_cls": False,  # Screenshots are upright, and the classifier turns some lines over.
    "Global.log_level": "critical",
    "Global.max_side_len": 8000,
    "Det.limit_type": "max",
    "Rec.rec_batch_num": 1,  # A batch is padded to its longest line.
    "EngineConfig.onnxruntime.intra_op_num_threads": 1,
    "EngineConfig.onnxruntime.inter_op_num_threads": 1,
}
_MARGIN = 16
_SEARCHED_PIXELS = 4_000_000  # Finding the lines takes memory by area, so a larger image is searched scaled down.


def _limit_resources(memory: int, seconds: int) -> None:
    if sys.platform == "linux":
        import resource

        # The limit on processor time ends this process even where its parent was killed first.
        for kind, wanted in ((resource.RLIMIT_DATA, memory), (resource.RLIMIT_CPU, seconds), (resource.RLIMIT_CORE, 0)):
            _, hard = resource.getrlimit(kind)
            limit = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            resource.setrlimit(kind, (limit, limit))


def _recognise(data: bytes, pixels: int) -> dict[str, Any]:
    from PIL import Image, ImageOps

    Image.MAX_IMAGE_PIXELS = None  # Our own limit follows, before anything is decoded.
    try:
        opened = Image.open(io.BytesIO(data), formats=_FORMATS)
        if opened.width * opened.height > pixels:
            return {"refused": f"it has more than the limit of {pixels:,} pixels"}
        upright = ImageOps.exif_transpose(opened).convert("RGBA")
    except (OSError, ValueError, SyntaxError):
        return {"refused": "the image is damaged"}
    image = Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright).convert("RGB")
    # Text that touches the edge, as in a tight crop, is not detected.
    background: Any = image.resize((1, 1), Image.Resampling.BOX).getpixel((0, 0))
    framed = ImageOps.expand(image, _MARGIN, background)

    from rapidocr import RapidOCR

    scale = min(1, math.sqrt(_SEARCHED_PIXELS / (framed.width * framed.height)))
    found: Any = RapidOCR(params=_ENGINE | {"Det.limit_side_len": round(max(framed.size) * scale)})(framed)
    boxes = []
    if getattr(found, "txts", None):
        for text, corners in zip(found.txts, found.boxes - _MARGIN, strict=True):
            boxes.append([text, *map(float, corners.min(axis=0)), *map(float, corners.max(axis=0))])
    return {"width": image.width, "boxes": boxes}


def main() -> None:
    pixels, memory, seconds = map(int, sys.argv[1:])
    _limit_resources(memory, seconds)
    with redirect_stdout(sys.stderr):
        result = _recognise(sys.stdin.buffer.read(), pixels)
    json.dump(result, sys.stdout)


if __name__ == "__main__":
    main()
