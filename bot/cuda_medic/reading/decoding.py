"""Reads a saved log's bytes in whichever encoding a shell or an editor wrote them."""

import codecs
import re

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE = 65536
_CONTROL = re.compile(r"[\x00-\x06\x0e-\x1a\x1c-\x1f]")
_CHINESE_RUN = re.compile(r"[\u4e00-\u9fff\u3000-\u303f\uff00-\uffef]{2,}|[\uff00-\uffef]")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")


class NotTextError(ValueError):
    """The bytes are an image, an archive or the like."""


def decode(data: bytes) -> str:
    text = _decode(data)
    sample = text[:_SAMPLE]
    if len(_CONTROL.findall(sample)) > len(sample) / 20:
        raise NotTextError("it is a binary file, not text")
    return text


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    if unmarked := _unmarked_utf16(data[:_SAMPLE]):
        return data.decode(unmarked, errors="replace")
    # Judged by a sample from where ASCII ends, since counting in all of a large file takes gigabytes.
    start = first.start() if (first := re.search(rb"[\x80-\xff]", data)) else 0
    return data.decode(_likeliest_encoding(data[start : start + _SAMPLE * 16]), errors="replace")


def _likeliest_encoding(sample: bytes) -> str:
    text = sample.decode("utf-8", errors="replace")
    # A log cut in the middle of a character is still UTF-8.
    if text.count("\ufffd") * 4 <= len(_NOT_ASCII.findall(text)):
        return "utf-8"
    chinese = sample.decode("gb18030", errors="replace")
    in_runs = sum(map(len, _CHINESE_RUN.findall(chinese)))
    # An accented letter can pass for one Chinese character, but seldom for several in a row.
    return "gb18030" if in_runs * 2 > len(_NOT_ASCII.findall(chinese)) else "cp1252"


def _unmarked_utf16(sample: bytes) -> str | None:
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if odd > len(sample) / 4 and even < odd / 10:
        return "utf-16-le"
    if even > len(sample) / 4 and odd < even / 10:
        return "utf-16-be"
    return None
