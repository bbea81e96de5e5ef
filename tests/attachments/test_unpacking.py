import gzip
import json
import tracemalloc
import zipfile
from contextlib import suppress

import pytest
from cuda_medic.attachments.limits import LIMITS, MIB, Limits, UnreadableError
from cuda_medic.attachments.unpacking import unpack
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.attachments.archives import tarred, zipped

ERROR = "RuntimeError: CUDA error: an illegal memory access was encountered"
LOG = f"loading\n\n{ERROR}\n"


def places(name, data, text=ERROR):
    lines = [line for found in unpack(name, data) for line in found.lines("body", found.name)]
    return [(line.file, line.number) for line in lines if line.text == text]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gbk"])
def test_usual_encodings(encoding):
    data = f"正在加载模型\r\n\r\n{ERROR}\r\n".encode(encoding)
    assert places("a.txt", data) == [("a.txt", 3)]
    assert places("a.txt", data, "正在加载模型") == [("a.txt", 1)]


@pytest.mark.parametrize(("word", "encoding"), [("Größe", "cp1252"), ("ошибка", "cp1251"), ("学習を開始", "cp932")])
def test_the_error_survives_any_windows_code_page(word, encoding):
    assert places("a.txt", f"{word}\n{ERROR}".encode(encoding)) == [("a.txt", 2)]


@pytest.mark.parametrize(
    ("name", "data", "file"),
    [
        ("a.log.gz", gzip.compress(LOG.encode()), "a.log.gz"),
        ("renamed.txt", zipped({"a.log": LOG}), "renamed.txt/a.log"),
        (
            "a.zip",
            zipped({"x.py": LOG, "a.out": b"\x7fELF\0\0\1" * 9, "__MACOSX/._a.log": LOG, "r/a.log": LOG}),
            "a.zip/r/a.log",
        ),
        ("a.zip", zipped({"a.log.1.gz": gzip.compress(LOG.encode("utf-16"))}), "a.zip/a.log.1.gz"),
        ("a.tar.gz", tarred({"./logs/a.err": LOG, "x.py": LOG}), "a.tar.gz/logs/a.err"),
    ],
    ids=["gz", "by its bytes", "only logs", "rotated", "tar"],
)
def test_archives(name, data, file):
    assert places(name, data) == [(file, 3)]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (json.dumps({"status": "failed", "stderr": LOG}, indent=2), 3),
        ("\n".join(json.dumps({"log": f"{line}\n", "stream": "stderr"}) for line in ("loading", ERROR)), 2),
    ],
    ids=["document", "lines"],
)
def test_lines_inside_json_strings(text, line):
    assert places("a.json", text.encode()) == [("a.json", line)]


def test_a_notebook_gives_its_outputs_and_not_its_source():
    failure = {
        "output_type": "error",
        "traceback": ["---", ERROR.replace("RuntimeError", "\x1b[31mRuntimeError\x1b[0m")],
    }
    cells = [
        {"cell_type": "markdown", "source": [ERROR]},
        {"source": [ERROR], "outputs": [{"data": {"image/png": "AAAA", "text/plain": ["'2.1.0'"]}}, "junk"]},
        {"outputs": [{"output_type": "stream", "text": ["one\n", "two\n"]}, failure]},
    ]
    data = json.dumps({"nbformat": 4, "cells": cells}).encode()
    assert places("a.ipynb", data) == [("a.ipynb, cell 3", 4)]
    assert places("a.ipynb", data, "'2.1.0'") == [("a.ipynb, cell 2", 1)]


def test_a_long_log_keeps_its_start_its_end_and_an_error_in_the_middle():
    filler = [f"step {n} | loss 2.31 | error rate 0.118" for n in range(40_000)]
    harmless = ["Unable to register cuDNN factory: CUDA error: out of memory"] * 50
    lines = ["first", *filler, *harmless, *filler, ERROR, *filler, "last"]
    (found,) = unpack("a.log", "\n".join(lines).encode())
    kept = found.lines("body", "a.log")
    assert all(line.text == lines[line.number - 1] for line in kept)
    assert {"first", ERROR, "last"} <= {line.text for line in kept}
    assert sum(len(passage.text) for passage in found.passages) <= LIMITS.kept_characters


def test_the_members_of_an_archive_share_the_room():
    found = unpack("a.zip", zipped({f"{n}.log": "x" * 20_000 * n for n in range(1, 30)}))
    assert len(found) == LIMITS.archive_logs
    assert sum(len(passage.text) for each in found for passage in each.passages) <= LIMITS.kept_characters


@pytest.mark.parametrize(
    "pack",
    [
        gzip.compress,
        lambda data: zipped({"a.log": data}),
        lambda data: zipped({f"{n}.log": data[: MIB // 2] for n in range(3)}),
        lambda data: zipped({"a.gz": gzip.compress(data)}),
    ],
    ids=["gz", "zip", "in sum", "nested"],
)
def test_an_archive_that_unpacks_to_far_too_much_is_never_unpacked(pack):
    packed = pack(b"a" * 60 * MIB)
    tracemalloc.start()
    try:
        with pytest.raises(UnreadableError, match="unpacks to more than the limit of 1 MiB"):
            unpack("a", packed, Limits(unpacked_bytes=MIB))
        assert tracemalloc.get_traced_memory()[1] < 20 * MIB
    finally:
        tracemalloc.stop()


def with_password(archive):
    flags = archive.index(b"PK\x01\x02") + 8
    return archive[:flags] + b"\x01" + archive[flags + 1 :]


REFUSED = {
    "binary": (bytes(range(8)) * 99, "binary file"),
    "blank": (b" \n", "no output"),
    "cut gz": (gzip.compress(LOG.encode())[:-12], "damaged"),
    "cut zip": (zipped({"a.log": LOG})[:-30], "damaged"),
    "no logs": (zipped({"model.py": LOG}), "no log"),
    "password": (with_password(zipped({"a.log": LOG})), "no log"),
    "bzip2": (zipped({"a.log": LOG}, zipfile.ZIP_BZIP2), "no log"),
    "too deep": (gzip.compress(gzip.compress(gzip.compress(LOG.encode()))), "no log"),
    "crowded zip": (zipped(dict.fromkeys(map(str, range(2001)), "")), "2000 entries"),
    "crowded tar": (tarred(dict.fromkeys(map(str, range(2001)), "")), "2000 entries"),
}


@pytest.mark.parametrize(("data", "why"), REFUSED.values(), ids=REFUSED)
def test_what_cannot_be_read_says_why(data, why):
    with pytest.raises(UnreadableError, match=why):
        unpack("a", data)


@settings(deadline=None, derandomize=True, max_examples=300)
@given(st.sampled_from([zipped({"a.log": LOG}), tarred({"a.log": LOG})]), st.integers(4, 500), st.integers(0, 255))
def test_a_damaged_archive_is_read_or_refused(archive, position, byte):
    damaged = bytearray(archive)
    damaged[position % len(archive)] = byte
    with suppress(UnreadableError):
        assert unpack("a", bytes(damaged))
