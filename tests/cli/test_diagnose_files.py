"""`diagnose` takes whatever could be attached to an issue."""

import gzip
import json

import pytest
from cuda_medic.attachments import ocr
from cuda_medic.cli import app
from typer.testing import CliRunner

from tests.attachments.archives import zipped
from tests.attachments.screenshots import STYLES, needs_ocr, render

LOG = "PyTorch version: 2.1.0\nRuntimeError: CUDA error: device-side assert triggered"
NOTEBOOK = {"cells": [{}, {"outputs": [{"output_type": "stream", "text": LOG}]}], "nbformat": 4}


@pytest.fixture
def diagnose(tmp_path):
    def run(name, data, *options):
        (tmp_path / name).write_bytes(data)
        return CliRunner().invoke(app, ["diagnose", str(tmp_path / name), *options])

    return run


@pytest.mark.parametrize(
    ("name", "data", "file", "line"),
    [
        ("a.log.gz", gzip.compress(LOG.encode()), "a.log.gz", 2),
        ("a.zip", zipped({"run/a.out": LOG}), "a.zip/run/a.out", 2),
        ("a.ipynb", json.dumps(NOTEBOOK).encode(), "a.ipynb, cell 2", 2),
        ("a.json", json.dumps({"stderr": LOG}).encode(), "a.json", 1),
    ],
    ids=["gz", "zip", "notebook", "json"],
)
def test_logs(diagnose, name, data, file, line):
    result = json.loads(diagnose(name, data, "--json").stdout)
    assert (result["signature"], result["facts"]["torch"]) == ("device-side-assert", "2.1.0")
    assert (result["error_evidence"]["file"], result["error_evidence"]["line"]) == (file, line)
    assert f"{file}, line 1" in diagnose(name, data).stdout


@needs_ocr
def test_a_screenshot(diagnose):
    result = json.loads(diagnose("shot.jpg", render(LOG, STYLES["JPEG red"]), "--json").stdout)
    assert (result["signature"], result["error_evidence"]["file"]) == ("device-side-assert", "shot.jpg")


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"\x89PNG\r\n\x1a\n", 'needs the extra "ocr"'), (b"PK\x03\x04", "the archive is damaged")],
    ids=["image", "archive"],
)
def test_what_cannot_be_read_gets_its_cause_and_exit_2(diagnose, monkeypatch, data, cause):
    monkeypatch.setattr(ocr, "is_installed", lambda: False)
    result = diagnose("file", data)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr
