"""Which build runs here."""

import itertools

import pytest
import yaml
from cuda_medic.diagnosis import diagnose
from cuda_medic.diagnosis.config import parse_config
from cuda_medic.knowledge import hardware, tables
from cuda_medic.knowledge.machine import Machine
from cuda_medic.knowledge.torch_builds import Installed, plan
from packaging.specifiers import SpecifierSet
from packaging.version import Version

NO_KERNEL = "RuntimeError: CUDA error: no kernel image is available for execution on the device"
CUDNN = "RuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED"
CUBLAS = "RuntimeError: CUDA error: CUBLAS_STATUS_EXECUTION_FAILED"
NO_CUDA = "AssertionError: Torch not compiled with CUDA enabled"
NVCC_FAILED = "error: command 'nvcc' failed with exit status 1"
RTX_5090 = "RTX 5090, torch 2.4.1+cu121, driver 572.16, Python 3.11"


def said(machine, error, config=None):
    return diagnose(f"{machine}\n{error}", config=config).comment.partition("<details>")[0]


def findings(machine, error):
    return diagnose(f"{machine}\n{error}").findings


def test_a_new_gpu_gets_the_nearest_build_that_its_driver_runs():
    comment = said(RTX_5090, NO_KERNEL)
    assert "predates your RTX 5090 and has no code for it (sm_120)" in comment
    assert "`pip install torch==2.7.1 --index-url https://download.pytorch.org/whl/cu128`" in comment
    assert "cu130" not in comment


def test_torchvision_moves_with_torch_where_it_is_used():
    assert "torch==2.7.1 torchvision==0.22.1 --index-url" in said(f"{RTX_5090}, torchvision 0.19.1", NO_KERNEL)


@pytest.mark.parametrize("system", ["", ", Ubuntu", ", Windows 10"])
def test_an_old_gpu_gets_an_older_cuda_and_never_an_upgrade(system):
    comment = said(f"GTX 1080 Ti, torch 2.8.0+cu128{system}", NO_KERNEL)
    assert "torch==2.8.0 --index-url https://download.pytorch.org/whl/cu126" in comment
    assert "upgrade" not in comment.lower()
    assert "too old for this" in comment


@pytest.mark.parametrize("error", [CUDNN, CUBLAS])
def test_the_build_is_named_where_the_error_does_not_say_so(error):
    result = diagnose(f"RTX 3090, torch 1.7.0 with CUDA 10.1\n{error}")
    assert list(result.findings) == ["gpu-too-new"]
    assert "torch==1.7.0+cu110" in result.fixes[0].text


@pytest.mark.parametrize(
    "machine",
    [
        "RTX 4090, torch 1.13.1+cu117",
        "RTX 3090, torch 2.1.0+cu121, driver 525.105.17",
        "RTX 3090, torch 2.0.1+cu118\nDriver Version: 545.23 CUDA Version: 12.3\nCuda compilation tools, release 11.8",
        "RTX 3090, torch 2.1.0+cu121\nCuda compilation tools, release 11.8",
        "RTX 7090, torch 2.4.1+cu121",
        "GTX 1080, torch 2.16.0+cu132",
        "GTX 1080, torch 2.15.0+cu132",
        "GTX 1080, torch 2.19.0+cu140",
        "GT 730, torch 2.4.1+cu121",
        "RTX 5090, torch 2.6.0.dev20250101+cu128",
        "RTX 5090, torch 2.4.1\ntorch.cuda.get_arch_list()\n['sm_90', 'sm_120']",
    ],
)
@pytest.mark.parametrize("error", [CUDNN, "RuntimeError: No CUDA GPUs are available"])
def test_no_claim_where_nothing_is_wrong_or_known(machine, error):
    assert findings(machine, error) == {}
    assert "pip install torch==" not in said(machine, error)


@pytest.mark.parametrize("machine", ["RTX 3090, torch 1.4.0", "RTX 5090, torch 2.6.0"])
def test_a_gpu_beyond_every_build_of_a_release_needs_no_cuda_version(machine):
    assert list(findings(machine, CUDNN)) == ["gpu-too-new"]


def test_a_mask_beyond_the_only_gpu_hides_it():
    assert "hides them all" in said(
        "CUDA_VISIBLE_DEVICES=1, I have one GPU", "RuntimeError: No CUDA GPUs are available"
    )


def test_a_printed_architecture_list_beats_the_table():
    printed = "The current PyTorch install supports CUDA capabilities sm_50 sm_60 sm_70."
    assert list(findings(f"RTX 3090, torch 2.1.0+cu121\n{printed}", NO_KERNEL)) == ["gpu-too-new"]


@pytest.mark.parametrize("machine", ["MacBook Pro M2, torch 2.3.0", "Radeon RX 6800 on Windows 11, torch 2.3.0+cpu"])
def test_no_cuda_build_without_an_nvidia_card(machine):
    result = diagnose(f"{machine}\n{NO_CUDA}")
    assert result.fixes[0].kind == "run-without-cuda"
    assert "pip install" not in result.comment


@pytest.mark.parametrize(
    ("machine", "move"),
    [
        ("RTX 5090, torch 2.4.1+cu121, Python 3.8", "Move to Python 3.9,"),
        ("RTX 5090, torch 2.4.1+cu121, driver 550.54", "Move to driver 570 or newer,"),
    ],
)
def test_it_says_what_has_to_move_where_no_build_fits(machine, move):
    assert move in said(machine, NO_KERNEL)


def test_the_supported_range_bounds_the_choice():
    assert "torch==2.9.1 " in said(RTX_5090, NO_KERNEL, parse_config("c", "supported: {torch: '>=2.9'}"))
    comment = said(RTX_5090, NO_KERNEL, parse_config("c", "supported: {torch: '<2.5'}"))
    assert "pip install" not in comment
    assert "The nearest that does is 2.7.1" in comment


@pytest.mark.parametrize(
    ("machine", "error", "name", "sentence"),
    [
        (
            "torch 2.4.1+cu121, driver 470.82",
            "RuntimeError: No CUDA GPUs are available",
            "driver-too-old",
            "needs driver 525.60.13",
        ),
        ("RTX 3060, torch 2.4.1+cpu", NO_CUDA, "cpu-wheel", "cannot use your RTX 3060"),
        (
            "TensorFlow 2.4.1, CUDA 10.1",
            "Could not create cudnn handle",
            "tensorflow-libraries-differ",
            "CUDA 11.0 and cuDNN 8.0; you have CUDA 10.1",
        ),
        ("TensorFlow 1.15, RTX 3080", "Blas GEMM launch failed", "gpu-too-new", "built with CUDA 10.0"),
        ("nvcc 11.3", "nvcc fatal : Unsupported gpu architecture 'compute_89'", "nvcc-too-old", "needs CUDA 11.8"),
        ("nvcc 13.0, GTX 1080", NVCC_FAILED, "nvcc-too-new", "CUDA 12.9 was the last"),
        (
            "nvcc 12.1, torch 2.0.1+cu118",
            NVCC_FAILED,
            "nvcc-differs",
            "nvcc 12.1, but PyTorch was built with CUDA 11.8",
        ),
        ("nvcc 11.8, gcc 13.2", NVCC_FAILED, "compiler-too-new", "gcc up to 11; you have 13.2"),
        ("nvcc 12.1\nMSVC\\14.41.34120\\bin", NVCC_FAILED, "compiler-too-new", "MSVC up to 19.39; you have 19.41"),
        (
            "CUDA 12.2",
            "ImportError: libcudart.so.11.0: cannot open shared object file",
            "library-differs",
            "CUDA 11, and you have CUDA 12.2",
        ),
        (
            "CUDA 11.8",
            "RuntimeError: Library cublas64_12.dll is not found",
            "library-differs",
            "CUDA 12, and you have CUDA 11.8",
        ),
        ("CUDA 10.1", "ImportError: Could not find 'cudart64_100.dll'", "library-differs", "CUDA 10.0, and"),
        (
            "nvcc 12.6, driver 550.54",
            "CUDA error: the provided PTX was compiled with an unsupported toolchain.",
            "toolkit-newer-than-driver",
            "stops at CUDA 12.4",
        ),
        (
            "Tesla T4",
            "RuntimeError: FlashAttention only supports Ampere GPUs or newer.",
            "feature-needs-newer-gpu",
            "8.0; your Tesla T4 has 7.5",
        ),
        (
            "torch 2.1.0, torchvision 0.15.2",
            "RuntimeError: operator torchvision::nms does not exist",
            "torchvision-differs",
            "PyTorch 2.0.1; 2.1.0 goes with 0.16.0",
        ),
    ],
)
def test_a_finding_is_listed_and_said(machine, error, name, sentence):
    assert sentence in findings(machine, error)[name]
    assert sentence in said(machine, error)


def test_every_model_is_found_by_its_name():
    for model in tables.gpus().models:
        found = hardware.model_named(model.name)
        assert (found.cc if found else None) == (model.cc if model.verified and not model.ambiguous else None)


def test_each_recommended_build_exists_and_runs_on_its_machine():
    """Checked against the raw tables, by the rules that their notes give."""
    data = tables.files("cuda_medic.knowledge") / "data"
    releases = yaml.safe_load((data / "pytorch.yaml").read_text("utf-8"))["releases"]
    drivers = yaml.safe_load((data / "drivers.yaml").read_text("utf-8"))
    oldest = {row["cuda"]: row for row in drivers["toolkits"]}
    oldest |= {row["cuda_major"]: row for row in drivers["minor_version_compatibility"]}
    installs = itertools.cycle(
        [
            Installed(),
            Installed("1.4.0", "10.1"),
            Installed("2.8.0", "12.8"),
            Installed("1.13.1"),
            Installed("2.14.1", "13.0"),
            Installed(supported=SpecifierSet(">=1.9,<2.1")),
            Installed("2.1.0", toolkit="11.8"),
        ]
    )
    machines = itertools.product(
        sorted({model.cc for model in tables.gpus().models}),
        [row.get("linux", row["branch"]) for row in drivers["toolkits"]],
        ["linux", "windows", "aarch64"],
        ["2.7", *(f"3.{minor}" for minor in range(5, 16))],
    )
    checked = 0
    for (cc, driver, system, python), installed in zip(machines, installs, strict=False):
        chosen = plan(Machine(cc, driver, hardware.newest_cuda_of_driver(driver), system, python), installed)
        if chosen is None:
            continue
        torch = chosen.wheel.version.torch
        (row,) = [row for row in releases if torch in [version["torch"] for version in row["versions"]]]
        build = row["builds"][chosen.wheel.tag]
        assert row.get("verified", True) and build.get("verified", True)
        major, minor = map(int, cc.split("."))
        assert {f"sm_{major}{lower}" for lower in range(minor + 1)} & set(build[system].split())
        needs = oldest.get(build["cuda"].split(".")[0]) or oldest[build["cuda"]]
        needed = needs["windows" if system == "windows" else "linux"] or needs["branch"]
        have = Version(chosen.driver or driver)
        assert have.release >= Version(needed).release[: len(have.release)]
        assert Version(row["python"][0]) <= Version(chosen.python or python) <= Version(row["python"][1])
        assert torch in (installed.supported or SpecifierSet())
        checked += 1
    assert checked > 10_000


def test_a_broken_table_is_refused_with_its_cause():
    source = "capabilities: []\nmodels: [{name: X1, cc: '9.9', vram_gib: []}]"
    with pytest.raises(tables.TableError, match="no row under `capabilities` for X1"):
        tables.parse_table(tables.Gpus, "gpus.yaml", source)
