"""Sentences that share words with a rule and mean something else."""

import pytest
from cuda_medic.diagnosis import diagnose

OOM = "RuntimeError: CUDA out of memory. Tried to allocate 20.00 MiB"
LIBRARY = "ImportError: libcudart.so.11.0: cannot open shared object file"
FAULT = "RuntimeError: CUDA error: unspecified launch failure"
FRAME = 'I get CUDA out of memory.\nFile "a.py", line 1, in f\nrun()\n'


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("It stops", f"{LIBRARY}\nI ran nvidia-smi and it works."),
        ("It stops", f"{LIBRARY}\nI checked the driver and it is fine."),
        ("It stops", f"{OOM}\nI thought this was fixed in v2. What should I do now?"),
        ("It stops", f"{OOM}\n这个问题有人解决了吗?"),
        ("It stops", f"The config had a typo, and I fixed that. Training stops with\n{OOM}"),
        ("It stops", f"I had to set num_workers=0. Otherwise I get a hang.\nTraining stops with\n{OOM}"),
        ("It stops", "How do I handle RuntimeError: CUDA error: device-side assert triggered"),
        ("It stops", "The log contains CUDA error: an illegal memory access was encountered"),
        ("It stops", f"{FRAME}torch.distributed.elastic.multiprocessing.errors.ChildFailedError:\n======"),
        ("It stops", f"{FRAME}torch.cuda.OutOfMemoryError"),
        ("It stops", "| Problem | I get CUDA out of memory when I train |"),
        ("Crash when I show user avatars", OOM),
        ("训练报错", f"需要加上 --fp16 否则无法启动。然后训练时\n{OOM}"),
        ("Request: help with CUDA out of memory", OOM),
    ],
)
def test_the_error_is_answered(title, body):
    assert diagnose(body, title=title).quiet_because is None


@pytest.mark.parametrize(
    ("said", "error"),
    [
        ("GPU memory goes up with batch size.", OOM),
        ("There is no memory leak.", OOM),
        ("I have a memory leak elsewhere.", "RuntimeError: CUDA error: CUBLAS_STATUS_NOT_SUPPORTED"),
        ("It is not QLoRA.", f"I train it.\n{OOM}"),
        ("I have not tried ZeRO-3.", f"I train it.\n{OOM}"),
        ("I changed the batch size in base.yaml and kept the rest the same.", OOM),
        ("On another machine the same code works.", FAULT),
        ("I do not know exactly the versions to use.", "ImportError: a.so: undefined symbol: _ZN3c104cuda6deviceEv"),
    ],
)
def test_the_advice_does_not_change(said, error):
    assert diagnose(f"{said}\n{error}").fixes == diagnose(error).fixes


def test_pytorch_is_not_moved_to_a_toolkit_that_predates_the_gpu():
    error = "The detected CUDA version (11.3) mismatches the version that was used to compile\nPyTorch (12.8)."
    assert diagnose(error).fixes[0].kind == "change-framework-build"
    assert [fix.kind for fix in diagnose(f"RTX 5090\n{error}").fixes] == ["match-toolkit"]


def test_a_model_of_a_card_is_a_card():
    assert diagnose("I have the RTX 3060 model with 12GB.").facts["gpu"] == "RTX 3060"
