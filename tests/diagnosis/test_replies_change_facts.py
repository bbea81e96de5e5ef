"""What a reply does to the facts of the opening post."""

import pytest
from cuda_medic.diagnosis import diagnose
from cuda_medic.diagnosis.replies import says_solved

DUMP = (
    "RuntimeError: CUDA error: no kernel image is available for execution on the device\n"
    "PyTorch version: 2.4.1+cu121\nIs debug build: False\nGPU 0: NVIDIA GeForce RTX 5090"
)


@pytest.mark.parametrize(
    ("reply", "torch", "cuda"),
    [
        ("I upgraded to torch 2.7.1+cu128, same error", "2.7.1", "12.8"),
        ("I upgraded to torch 2.7.1 and still get it", "2.7.1", None),
        ("As I said, torch 2.4", "2.4.1", "12.1"),
        ("I will try torch 2.7.1 tomorrow", "2.4.1", "12.1"),
        ("pip install torch==2.7.1\nERROR: No matching distribution found for torch==2.7.1", "2.4.1", "12.1"),
    ],
)
def test_a_new_pytorch_replaces_the_old_one_and_its_cuda(reply, torch, cuda):
    facts = diagnose(DUMP, replies=[reply]).facts
    assert (facts["torch"], facts.get("cuda_runtime")) == (torch, cuda)


@pytest.mark.parametrize(
    ("reply", "verdict"),
    [
        ("Setting batch size to 4 worked, thanks!", True),
        ("Batch size 4 works fine, thank you", True),
        ("I fixed the batch size at 16", None),
        ("On the CPU it works fine", None),
        ("Lowering it never worked", None),
    ],
)
def test_what_counts_as_solved(reply, verdict):
    assert says_solved(reply) is verdict
