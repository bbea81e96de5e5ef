"""Gets the text out of an attached log: plain, JSON, a notebook, or several of those in an archive."""

import gzip
import io
import json
import lzma
import re
import tarfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from typing import IO, Any

from cuda_medic.attachments.excerpts import excerpt
from cuda_medic.attachments.limits import LIMITS, MIB, Limits, UnreadableError
from cuda_medic.reading.attached import Attachment
from cuda_medic.reading.decoding import NotTextError, decode
from cuda_medic.reading.links import is_log_name

_GZIP, _ZIP = b"\x1f\x8b", (b"PK\x03\x04", b"PK\x05\x06")
_DEEPEST = 2  # Rotated logs come as .gz files inside an archive.
_DAMAGED = (OSError, EOFError, ValueError, zlib.error, lzma.LZMAError, zipfile.BadZipFile, tarfile.TarError)
_ESCAPED_BREAK = re.compile(r"(?<!\\)(?:\\r)?\\n")
_JSON_START = re.compile(r'\s*(?:\[\s*(?:\{\s*)?|\{\s*)"')
_JSON_STRING = re.compile(r'"(?:[^"\\\n]|\\.)*+"?')
_MOST_JSON_VALUES = 1_000_000  # Parsed, a value takes many times the memory of its text.
_LAST_CELLS = 200
_BREAK_WITHIN_A_LINE = "\v"
_Texts = Iterator[tuple[str, str]]


def is_archive(data: bytes) -> bool:
    return data.startswith((_GZIP, *_ZIP))


def is_structured(text: str) -> bool:
    """A notebook, or JSON whose strings hold line breaks: neither can be read as it stands."""
    return bool(_JSON_START.match(text) and ('"nbformat"' in text or _ESCAPED_BREAK.search(text)))


def unpack(name: str, data: bytes, limits: Limits = LIMITS) -> list[Attachment]:
    """The bytes tell the format; names only choose among an archive's members. Nothing is written to disk."""
    try:
        texts = [(path, text) for path, text in _Unpacker(limits).texts(name, data, 0) if text.strip()]
    except NotTextError as error:
        raise UnreadableError(str(error)) from None
    except _DAMAGED:
        raise UnreadableError("the archive is damaged") from None
    if not texts:
        raise UnreadableError("the archive holds no log that can be read" if is_archive(data) else "it holds no output")
    # Short ones first, so that the room which they leave goes to the long ones.
    room, kept = limits.kept_characters, {}
    for done, index in enumerate(sorted(range(len(texts)), key=lambda index: len(texts[index][1]))):
        kept[index] = excerpt(texts[index][1], room // (len(texts) - done))
        room -= sum(len(passage.text) for passage in kept[index])
    return [Attachment(path, kept[index]) for index, (path, _) in enumerate(texts)]


class _Unpacker:
    """Counts bytes and members over all levels of one archive."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._bytes = self._logs = 0

    def texts(self, name: str, data: bytes, depth: int) -> _Texts:
        if not is_archive(data):
            yield from _texts_of_file(name, decode(data))
        elif depth < _DEEPEST and data.startswith(_ZIP):
            yield from self._zip(name, data, depth)
        elif depth < _DEEPEST:
            inner = self._read(gzip.GzipFile(fileobj=io.BytesIO(data)))
            is_tar = inner[257:262] == b"ustar"
            yield from self._tar(name, inner, depth) if is_tar else self.texts(name, inner, depth + 1)

    def _zip(self, name: str, data: bytes, depth: int) -> _Texts:
        # Opening builds an object for each entry, so they are counted before that.
        self._check_entries(data.count(b"PK\x01\x02"))
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            for entry in archive.infolist():
                # The other methods unpack without regard to the size that is asked for.
                is_bounded = entry.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
                if is_bounded and self._takes(entry.filename):
                    with suppress(RuntimeError):  # It has a password.
                        yield from self._member(f"{name}/{entry.filename}", self._read(archive.open(entry)), depth)

    def _tar(self, name: str, data: bytes, depth: int) -> _Texts:
        with tarfile.open(fileobj=io.BytesIO(data), mode="r:") as archive:
            for count, entry in enumerate(archive, start=1):
                self._check_entries(count)
                # A sparse member is larger than its bytes in the archive, which are the ones that were counted.
                is_plain = entry.isfile() and not entry.issparse()
                if is_plain and self._takes(entry.name) and (file := archive.extractfile(entry)):
                    yield from self._member(f"{name}/{entry.name.removeprefix('./')}", file.read(), depth)

    def _member(self, name: str, data: bytes, depth: int) -> _Texts:
        with suppress(NotTextError):  # `a.out` is a program.
            yield from self.texts(name, data, depth + 1)

    def _takes(self, name: str) -> bool:
        is_finder_data = name.rpartition("/")[2].startswith("._")
        if is_finder_data or not is_log_name(name) or self._logs >= self._limits.archive_logs:
            return False
        self._logs += 1
        return True

    def _check_entries(self, count: int) -> None:
        if count > self._limits.archive_entries:
            raise UnreadableError(f"the archive has more than the limit of {self._limits.archive_entries} entries")

    def _read(self, file: IO[bytes] | gzip.GzipFile) -> bytes:
        """Believes no header: it counts what really comes out."""
        with file:
            data = file.read(self._limits.unpacked_bytes - self._bytes + 1)
        self._bytes += len(data)
        if self._bytes > self._limits.unpacked_bytes:
            raise UnreadableError(f"it unpacks to more than the limit of {self._limits.unpacked_bytes // MIB} MiB")
        return data


def _texts_of_file(name: str, text: str) -> _Texts:
    if (cells := _notebook_cells(text)) is not None:
        outputs = ("\n".join(map(_output_text, _objects(cell.get("outputs")))) for cell in cells)
        yield from [(f"{name}, cell {n}", output) for n, output in enumerate(outputs, start=1) if output][-_LAST_CELLS:]
    elif is_structured(text):
        yield name, _JSON_STRING.sub(_unfolded, text, _MOST_JSON_VALUES)
    else:
        yield name, text


def _notebook_cells(text: str) -> list[dict[str, Any]] | None:
    """None unless the text is a Jupyter notebook."""
    if '"nbformat"' not in text or text.count(",") > _MOST_JSON_VALUES:
        return None
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return _objects(data.get("cells")) if isinstance(data, dict) and "nbformat" in data else None


def _objects(value: Any) -> list[dict[str, Any]]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def _output_text(output: dict[str, Any]) -> str:
    if output.get("output_type") == "error":
        return _joined(output.get("traceback"), "\n") or f"{output.get('ename')}: {output.get('evalue')}"
    data = output.get("data")
    return _joined(data.get("text/plain") if isinstance(data, dict) else output.get("text"), "").removesuffix("\n")


def _joined(value: Any, between: str) -> str:
    return between.join(item for item in (value if isinstance(value, list) else [value]) if isinstance(item, str))


def _unfolded(string: re.Match[str]) -> str:
    """A JSON string that holds several lines, as those lines. They keep the number of the file's line."""
    if _ESCAPED_BREAK.search(string[0]):
        with suppress(ValueError):
            return _BREAK_WITHIN_A_LINE.join(["", *json.loads(string[0]).splitlines(), ""])
    return string[0]
