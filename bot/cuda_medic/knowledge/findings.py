"""Everything worked out for one error, under the names that playbooks use."""

from cuda_medic.knowledge import contradictions, error_codes, memory, toolchain, torch_fit
from cuda_medic.knowledge.situation import Situation
from cuda_medic.reading.lazy import cached_property

# Something is wrong or worth knowing. Each has a sentence that says what.
FINDINGS = {
    "gpu-too-new": "the framework's build predates the GPU",
    "gpu-too-old": "the PyTorch build has dropped the GPU",
    "driver-too-old": "the driver cannot run the PyTorch build",
    "cpu-wheel": "a CPU-only PyTorch beside an NVIDIA card",
    "torchvision-differs": "torchvision belongs to another PyTorch",
    "nvcc-too-old": "nvcc predates the GPU that it compiles for",
    "nvcc-too-new": "nvcc has dropped the GPU that it compiles for",
    "nvcc-differs": "an extension compiles with another CUDA than PyTorch's",
    "compiler-too-new": "gcc or MSVC is newer than nvcc allows",
    "toolkit-newer-than-driver": "the driver cannot run what the toolkit compiles",
    "library-differs": "a library's file name is of another CUDA than the installed one",
    "cudnn-differs": "a cuDNN file name is of another major version than the installed one",
    "tensorflow-libraries-differ": "CUDA or cuDNN is not what this TensorFlow was built for",
    "tensorflow-not-on-windows": "this TensorFlow has no GPU support on native Windows",
    "feature-needs-newer-gpu": "the feature that the error names needs a higher compute capability",
    "pinned-memory": "the failed allocation is pinned host memory",
    "request-exceeds-gpu": "one request is larger than the card",
    "plan-exceeds-gpu": "XLA's plan is larger than the card",
    "memory-held-elsewhere": "by the program's own figures, something else holds much of the card",
    "memory-fragmented": "enough is reserved but unused, in pieces that are too small",
    "memory-capped": "the process is limited to a share of the card",
    "memory-free-but-refused": "the request failed with room to spare",
    "memory-full": "the program itself fills the card",
    "gpu-busy": "`nvidia-smi` shows the chosen GPU more than half full",
    "gpu-idle": "`nvidia-smi` shows the chosen GPU empty",
    "no-nvidia-gpu": "a Mac, or only another maker's GPU",
    "python-differs": "the traceback ran in another Python than the report describes",
    "all-gpus-hidden": "`CUDA_VISIBLE_DEVICES` hides every GPU",
    "devices-renumbered": "`CUDA_VISIBLE_DEVICES` gives the cards other numbers",
    "device-out-of-range": "the device argument is beyond the visible GPUs",
    "too-many-processes": "more processes than visible GPUs",
}
# Figures and commands for a fix, by the module that works them out. They claim no fault.
_VALUE_SOURCES = (
    (
        torch_fit.values,
        {
            "torch_has_gpu_code": "`true` or `false`: whether the installed PyTorch has machine code for the GPU",
            "torch_install": "the command that installs the nearest other PyTorch build that runs on this machine",
            "torch_uninstall": "the command that has to come first, since pip keeps any build of the same version",
            "torch_install_cuda": "the CUDA of that build",
            "torch_needs": "the driver or Python that has to come first, where no build fits as things are",
            "torch_beyond_project": "the nearest PyTorch that fits, where none in the `supported` range does",
            "torch_install_for_toolkit": "the command that installs the nearest build that matches nvcc",
        },
    ),
    (
        toolchain.values,
        {
            "target_capability": "the compute capability that a compiler refused, else the GPU's",
            "first_cuda_for_gpu": "the first CUDA that compiles for it",
            "target_is_another_gpu": "`true` if the architecture that a compiler refused is newer than the GPU's",
            "library_is_installed": "`true` if the report shows a toolkit of the missing library's CUDA",
            "library_cuda": "the CUDA that a missing library belongs to",
            "tensorflow_libraries": "the CUDA and cuDNN that this TensorFlow was built for",
            "gcc_max": "the newest gcc that this nvcc takes",
            "driver_for_toolkit": "the driver branch that came with the toolkit in use",
            "jax_install": "the command that installs JAX for this GPU and driver",
        },
    ),
    (
        memory.values,
        {
            "smaller_batch": "the next batch sizes to try, as in `32, then 16`",
            "shorter_sequence": "half the sequence length",
            "idle_gpu": "the number of an empty GPU in `nvidia-smi`, where the chosen one is not",
        },
    ),
    (
        error_codes.values,
        {
            "xid_meaning": "a sentence on what the Xid in the error means",
            "xid_cause": "its usual cause: `hardware`, `driver`, `application`, `mixed` or `follow_up`",
            "status_name": "the name of a cuBLAS or cuDNN status that is given as a number",
        },
    ),
)
VALUES = {name: meaning for _, meanings in _VALUE_SOURCES for name, meaning in meanings.items()}


class Knowledge:
    """Works things out when they are first asked for: most errors never need the solver."""

    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self._values: dict[str, str | None] = {}

    @cached_property
    def findings(self) -> dict[str, str]:
        sources = (torch_fit, toolchain, memory, contradictions)
        return {name: sentence for source in sources for name, sentence in source.findings(self._situation)}

    def value(self, name: str) -> str | None:
        if name not in self._values:
            work_out, meanings = next(source for source in _VALUE_SOURCES if name in source[1])
            self._values |= dict.fromkeys(meanings) | dict(work_out(self._situation))
        return self._values[name]
