"""Advice that is written for PyTorch must not reach the users of another framework."""

import re

import pytest
from cuda_medic.diagnosis import diagnose

PYTORCH_ONLY = re.compile(r"torch|xformers|\.cuda\(\)|\.to\(", re.IGNORECASE)
STATUSES = [
    "invalid argument",
    "invalid configuration argument",
    "an illegal memory access was encountered",
    "no kernel image is available for execution on the device",
    "no CUDA-capable device is detected",
    "invalid device ordinal",
    "out of memory",
    "unknown error",
    "unspecified launch failure",
    "CUDA driver version is insufficient for CUDA runtime version",
    "operation not permitted when stream is capturing",
]
MESSAGES = {
    "caffe": "F0301 10:00:00.1 77 math_functions.cu:79] Check failed: error == cudaSuccess (1 vs. 0) {}",
    "ggml": "ggml_cuda_compute_forward: MUL_MAT failed\nCUDA error: {}",
    "tensorrt": "[TRT] [E] 1: [runner.cpp::execute::363] Error Code 1: Cuda Runtime ({})",
    "cupy": "cupy_backends.cuda.api.runtime.CUDARuntimeError: CUDA error: {}",
    "mxnet": "mxnet.base.MXNetError: Check failed: e == cudaSuccess CUDA: {}",
    "tensorflow": "tensorflow.python.framework.errors_impl.InternalError: CUDA error: {}",
}


@pytest.mark.parametrize("framework", MESSAGES)
@pytest.mark.parametrize("status", STATUSES)
def test_no_word_of_pytorch(framework, status):
    found = diagnose(MESSAGES[framework].format(status), title="It stops")
    assert found.respond
    assert found.facts["framework"] == framework
    assert not PYTORCH_ONLY.findall(found.comment)
