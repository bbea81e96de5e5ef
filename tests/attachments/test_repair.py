"""What is done with OCR's output. None of this needs the extra."""

import re

import pytest
from cuda_medic.attachments.layout import Box, lines_of
from cuda_medic.attachments.phrases import phrases_in
from cuda_medic.attachments.repair import repair
from cuda_medic.diagnosis import diagnose
from cuda_medic.diagnosis.config import parse_config

from tests.corpus.scoring import CORPUS, load_cases

LINES = [case["body"] for case in load_cases([CORPUS / "error-lines.tsv"])]


@pytest.mark.parametrize(
    ("seen", "printed"),
    [
        ("RuntimeError:cUDA error:out ofmemory", "RuntimeError: CUDA error: out of memory"),
        (
            "CUDA error: an i1legal rnemory access was encountered",
            "CUDA error: an illegal memory access was encountered",
        ),
        ("CUDA err0r: device-side as\nsert triggered", "CUDA error: device-side assert triggered"),
        ("failed: CUDA ERROR N0 DEVICE", "failed: CUDA_ERROR_NO_DEVICE"),
        ("cudaErrorlllegalAddress", "cudaErrorIllegalAddress"),
        (
            "Triedto allocate2O.OO M1B; 9.58 GiBalready allocated",
            "Tried to allocate 20.00 MiB; 9.58 GiB already allocated",
        ),
        ('File"train.py",1ine 12,inmain', 'File "train.py", line 12, in main'),
        ("unsatisfied condition： cuda>=l2.8", "unsatisfied condition: cuda>=12.8"),
    ],
)
def test_slips_are_undone(seen, printed):
    assert repair(seen) == printed


@pytest.mark.parametrize(
    "text",
    [
        "checkCudaErrors(status)",
        "if is_cuda_out_of_memory(e):",
        "class OutOfMemoryHandler:",
        "/src/cudaerror/lol.py",
        "lO.l",
    ],
)
def test_names_in_code_are_not_made_into_messages(text):
    assert repair(text) == text


@pytest.mark.parametrize("seen", ["this is _not a failure", "this is net a failure", "this is not a faiure"])
def test_any_one_slip_leaves_a_harmless_line_harmless(seen):
    line = f"Allocator (GPU_0_bfc) ran out of memory trying to allocate 2MiB. The caller indicates that {seen}"
    assert diagnose(line).respond
    assert not diagnose(repair(line)).respond


def test_no_repair_changes_a_number():
    assert [line for line in LINES if re.findall(r"\d+", repair(line)) != re.findall(r"\d+", line)] == []


def test_a_line_without_slips_keeps_its_letters_and_its_diagnosis():
    # The lines and the patterns keep growing, and two programs may word one message a little differently.
    assert sum(repair(line).replace(" ", "") != line.replace(" ", "") for line in LINES) < len(LINES) / 50
    assert [line for line in LINES if diagnose(repair(line)).playbook != diagnose(line).playbook] == []


@pytest.mark.parametrize(
    "slip",
    [
        lambda line: line.replace("l", "1", 2),
        lambda line: line.replace("m", "rn").replace("O", "0"),
        lambda line: line.replace("CUDA", "cUDA").replace(": ", ":").replace(" of ", " of"),
    ],
    ids=["l", "m and O", "case and spaces"],
)
def test_most_error_lines_survive_a_slip(slip):
    pairs = [(diagnose(line).signature, diagnose(repair(slip(line))).signature) for line in LINES]
    assert sum(printed == read for printed, read in pairs) > 0.9 * len(pairs)


def test_a_repository_s_own_patterns_count_too():
    config = parse_config(
        "c.yml", "playbooks: [{id: op, match: 'Please compile the (?P<op>\\w+) op', summary: Build.}]"
    )
    assert repair("P1ease compilethe Deform op") == "P1ease compilethe Deform op"
    assert repair("P1ease compilethe Deform op", config) == "Please compile the Deform op"


def test_the_fixed_wording_of_a_pattern():
    pattern = r"(?i)^no (?:CUDA )?GPUs?\b \d+ found\.|x[_ ]y{2}(?P<z>[^)]+)"
    assert phrases_in(pattern) == {"no GPU", "no GPUs", "no CUDA GPU", "no CUDA GPUs", "found.", "x_", "x", "y"}


def rows(*texts):
    return [Box(text, 0, 20 * number, 10 * len(text), 20 * number + 18) for number, text in enumerate(texts)]


def test_pieces_on_one_level_are_one_line():
    boxes = [Box("next", 0, 21, 40, 39), Box("12.2", 300, 2, 340, 19), Box("CUDA Version:", 0, 0, 130, 18)]
    assert lines_of(boxes, 800) == ["CUDA Version: 12.2", "next"]


def test_rows_are_joined_only_where_a_terminal_wrapped_them():
    full = "RuntimeError: CUDA error: an illegal memory acc"
    assert lines_of(rows(full, "ess", "done"), 480) == [f"{full}ess", "done"]
    assert lines_of(rows(full, "ess"), 900) == [full, "ess"]
    assert lines_of(rows(full, "For debugging"), 480) == [full, "For debugging"]
