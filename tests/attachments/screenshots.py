"""Renders a program's output as the screenshots that people take of it."""

import io
import textwrap
from dataclasses import dataclass

import pytest
from cuda_medic.attachments import ocr

MONOSPACE, PROPORTIONAL = "DejaVuSansMono.ttf", "DejaVuSans.ttf"


@dataclass(frozen=True)
class Style:
    paper: str = "#1e1e1e"
    ink: str = "#cccccc"
    size: int = 14
    columns: int = 160
    font: str = MONOSPACE
    wraps_words: bool = False
    """As a browser does. A terminal breaks at the last column, in the middle of a word."""
    jpeg_quality: int | None = None


STYLES = {
    "dark": Style(),
    "light": Style("#ffffff", "#24292f"),
    "small dark": Style(size=10),
    "small light": Style("#fdf6e3", "#586e75", size=10),
    "JPEG dark": Style("#300a24", "#eeeeec", size=13, jpeg_quality=40),
    "JPEG red": Style("#2b2b2b", "#ff6b68", size=13, jpeg_quality=60),
    "wrapped terminal": Style("#012456", "#eeedf0", columns=60),
    "wrapped notebook": Style("#ffdddd", "#000000", size=13, columns=70, font=PROPORTIONAL, wraps_words=True),
}


def render(text, style=STYLES["dark"]):
    from PIL import Image, ImageDraw, ImageFont

    font = ImageFont.truetype(style.font, style.size)
    rows = [row for line in text.expandtabs().splitlines() for row in _wrapped(line, style) or [""]]
    margin, pitch = 6, round(style.size * 1.25)
    width = max(font.getlength(row) for row in [*rows, "n" * style.columns])
    image = Image.new("RGB", (round(width) + 2 * margin, len(rows) * pitch + 2 * margin), style.paper)
    for number, row in enumerate(rows):
        ImageDraw.Draw(image).text((margin, margin + number * pitch), row, style.ink, font)
    file = io.BytesIO()
    if style.jpeg_quality:
        image.save(file, "JPEG", quality=style.jpeg_quality)
    else:
        image.save(file, "PNG")
    return file.getvalue()


def _wrapped(line, style):
    if style.wraps_words:
        return textwrap.wrap(line, style.columns)
    return [line[start : start + style.columns] for start in range(0, len(line), style.columns)]


def _what_is_missing():
    if not ocr.is_installed():
        return ocr.NEEDS_THE_EXTRA
    from PIL import ImageFont

    try:
        for font in (MONOSPACE, PROPORTIONAL):
            ImageFont.truetype(font)
    except OSError:
        return "rendering screenshots needs the DejaVu fonts (fonts-dejavu-core on Debian)"
    return ""


needs_ocr = pytest.mark.skipif(bool(_what_is_missing()), reason=_what_is_missing())
