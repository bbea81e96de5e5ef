"""What each founding report's `why` demands of its comment, beyond the score."""

from cuda_medic.diagnosis import diagnose

from tests.corpus.scoring import CORPUS, load_cases

CASES = {case["id"].removeprefix("founding-"): case for case in load_cases([CORPUS / "founding.yaml"])}


def answer(name):
    result = diagnose(CASES[name]["body"], title=CASES[name]["title"])
    return result, result.comment.partition("<details>")[0]


def test_pinned_memory_on_wsl():
    result, said = answer("pinned-memory-on-wsl")
    assert [fix.kind for fix in result.fixes[:2]] == ["disable-pin-memory", "more-host-memory"]
    assert "`pin_memory=False` on the DataLoader read at `code/run_eval.py:29`" in said
    assert "WSL" in said
    assert "assert" not in said


def test_error_only_in_the_title():
    result, said = answer("cpu-tensor-cuda-weight")
    assert "weights are on the GPU, but its input is on the CPU" in said
    assert "`args.gpu`" in said
    assert result.asks[0] == "device_arg"


def test_free_gpu_is_not_to_be_freed():
    result, said = answer("oom-on-a-free-gpu")
    assert "forward pass" in said
    assert "your batch size" in said
    assert "free-gpu" not in [fix.kind for fix in result.fixes]


def test_illegal_access_after_a_custom_op():
    _, said = answer("illegal-access-after-custom-op")
    assert "ran under Python 3.8, but your package list is of a Python 3.9 environment" in said
    for phrase in ("follows a custom op", "surface late", "CUDA_LAUNCH_BLOCKING=1", "Rebuild", "label range"):
        assert phrase in said
    assert "12.3" not in said


def test_cuda_call_with_a_cpu_device():
    _, said = answer("must-be-cuda-device")
    for phrase in ("how `device` is chosen", "torch.cuda.is_available()", "`.to(device)`", "`args.gpu`"):
        assert phrase in said


def test_caffe_user_gets_their_batch_size_and_no_pytorch():
    result, said = answer("caffe-oom")
    assert "batch size 64: try 32, then 16" in said
    assert "batch_size" not in result.asks
    assert "free-gpu" not in [fix.kind for fix in result.fixes]
    assert "torch" not in result.comment.lower()
