"""Toolkits, host compilers, CUDA libraries, TensorFlow and JAX against the machine."""

from collections.abc import Iterator

from cuda_medic.knowledge import hardware, tables
from cuda_medic.knowledge.situation import Situation
from cuda_medic.knowledge.versions import minor, release
from cuda_medic.reading.patterns import Pattern

Pairs = Iterator[tuple[str, str]]

# Only these libraries carry CUDA's own number; cuFFT, cuRAND, cuSOLVER and cuDNN count for themselves.
_LIBRARY = Pattern(
    r"(?:lib)?(?P<name>cudart|cublas(?:Lt)?|nvrtc|cusparse|cupti)(?:\.so\.(?P<so>\d+(?:\.\d)?)|64_(?P<dll>\d{2,3}))"
)
_CUDNN_FILE = Pattern(r"cudnn[a-z_]*(?:\.so\.|64_)(?P<major>\d)")
_REFUSED_ARCHITECTURE = Pattern(r"(?:Unsupported gpu architecture|Value) '?(?:compute|sm)_(?P<number>\d{2,3})")
_PTX_VERSION = Pattern(r"Unsupported \.version (?P<isa>\d+\.\d)")
_LACKS_CODE = Pattern(r"no kernel image|invalid device function|invalid value for --gpu-architecture")
_WHEEL_FOR_EACH_CUDA = {"mxnet": "MXNet", "paddle": "Paddle", "cupy": "CuPy"}
_FEATURES = (
    ("flash_attention_3", "FlashAttention 3", Pattern(r"flash.?att\w*[ _-]?v?3|\bFA3\b")),
    ("flash_attention_2", "FlashAttention 2", Pattern(r"flash.?att")),
    ("bf16", "bfloat16", Pattern(r"bfloat16|\bbf16")),
    ("fp8", "FP8", Pattern(r"fp8|float8|_scaled_mm")),
    ("torch_compile", "`torch.compile`", Pattern(r"triton GPU compiler")),
)


def findings(situation: Situation) -> Pairs:
    yield from _compiler_findings(situation)
    yield from _library_differs(situation)
    yield from _tensorflow_findings(situation)
    yield from _wheel_findings(situation)
    yield from _feature_findings(situation)
    toolkit, ceiling = situation.facts.get("cuda_toolkit"), situation.machine.driver_cuda
    # Machine code runs across minor versions, so this matters only where the driver had to compile PTX.
    parts = 2 if "ptx" in situation.error.lower() else 1
    if toolkit and ceiling and minor(toolkit)[:parts] > minor(ceiling)[:parts]:
        yield (
            "toolkit-newer-than-driver",
            f"Your toolkit is CUDA {toolkit}, but the driver stops at CUDA {ceiling}.",
        )


def _target_capability(situation: Situation) -> str | None:
    refused = _REFUSED_ARCHITECTURE.search(situation.error)
    return f"{refused.groups['number'][:-1]}.{refused.groups['number'][-1]}" if refused else situation.machine.cc


def _compiler_findings(situation: Situation) -> Pairs:
    facts = situation.facts
    nvcc = hardware.toolkit(facts.get("cuda_toolkit"))
    if not nvcc or not situation.compiles:
        return
    if target := hardware.capability(_target_capability(situation)):
        name = hardware.sm_name(target.cc)
        if target.first_cuda and minor(nvcc.cuda) < minor(target.first_cuda):
            yield (
                "nvcc-too-old",
                f"nvcc {nvcc.cuda} cannot compile for {name}, which needs CUDA {target.first_cuda} or newer.",
            )
        if target.last_cuda and minor(nvcc.cuda) > minor(target.last_cuda):
            yield (
                "nvcc-too-new",
                f"nvcc {nvcc.cuda} no longer compiles for {name}; CUDA {target.last_cuda} was the last that did.",
            )
    if (
        "cuda_runtime" in facts
        and facts.get("framework") == "torch"
        and minor(facts["cuda_runtime"]) != minor(nvcc.cuda)
    ):
        yield (
            "nvcc-differs",
            f"Extensions compile with nvcc {nvcc.cuda}, but PyTorch was built with CUDA {facts['cuda_runtime']}.",
        )
    if "gcc" in facts and nvcc.gcc_max and release(facts["gcc"])[:1] > release(nvcc.gcc_max):
        yield "compiler-too-new", f"CUDA {nvcc.cuda} takes gcc up to {nvcc.gcc_max}; you have {facts['gcc']}."
    elif "msvc" in facts and nvcc.msvc_max and minor(facts["msvc"]) > minor(nvcc.msvc_max):
        yield "compiler-too-new", f"CUDA {nvcc.cuda} takes MSVC up to {nvcc.msvc_max}; you have {facts['msvc']}."


def _library_cuda(situation: Situation) -> str | None:
    """The CUDA that a missing library's file name asks for."""
    library = _LIBRARY.search(situation.error)
    if not library:
        return None
    digits = library.groups.get("dll", "")
    number = library.groups.get("so") or (f"{digits[:-1]}.{digits[-1]}" if len(digits) == 3 or digits > "2" else digits)
    # From CUDA 11 on, one file name serves a whole major version.
    return str(minor(number)[0]) if minor(number) >= (11, 0) else number


def _library_differs(situation: Situation) -> Pairs:
    installed = situation.facts.get("cudnn")
    cudnn = _CUDNN_FILE.search(situation.error) if installed else None
    if cudnn and installed and release(cudnn.groups["major"]) != release(installed)[:1]:
        yield "cudnn-differs", f"That file belongs to cuDNN {cudnn.groups['major']}, and you have cuDNN {installed}."
    have = next(filter(None, map(situation.facts.get, ("cuda_toolkit", "cuda_stated", "cuda_runtime"))), None)
    wanted = _library_cuda(situation) if have else None
    if wanted and have and any(one != other for one, other in zip(release(wanted), release(have), strict=False)):
        yield "library-differs", f"That file belongs to CUDA {wanted}, and you have CUDA {have}."


def _tensorflow_release(situation: Situation) -> tables.TensorFlowRelease | None:
    version = situation.facts.get("tensorflow") if situation.facts.get("framework") == "tensorflow" else None
    rows = tables.tensorflow().releases if version else []
    return next((row for row in rows if minor(row.version) == minor(version) and row.verified), None)


def _tensorflow_findings(situation: Situation) -> Pairs:
    facts, tested = situation.facts, _tensorflow_release(situation)
    if not tested:
        return
    name, last = f"TensorFlow {facts['tensorflow']}", tables.tensorflow().native_windows.last_gpu_release
    if facts.get("os") == "windows" and minor(tested.version) > minor(last):
        yield "tensorflow-not-on-windows", f"{name} has no GPU support on native Windows; {last} was the last with it."
        return
    cc = situation.machine.cc
    if cc and (first := hardware.first_cuda_of_generation(cc)) and minor(tested.cuda)[0] < minor(first)[0] >= 11:
        yield "gpu-too-new", f"{name} is built with CUDA {tested.cuda}, which has no code for your {situation.gpu}."
    cuda = facts.get("cuda_runtime") or facts.get("cuda_toolkit") or facts.get("cuda_stated")
    # Before CUDA 11 each minor version had its own library names.
    parts = 2 if minor(tested.cuda) < (11, 0) and cuda and "." in cuda else 1
    cuda_differs = cuda and minor(cuda)[:parts] != minor(tested.cuda)[:parts]
    cudnn, wanted = release(facts.get("cudnn", "")), release(tested.cudnn)
    cudnn_differs = cudnn and (cudnn[0] != wanted[0] or cudnn[:2] < wanted[: len(cudnn)])
    if cuda_differs or cudnn_differs:
        have = [f"CUDA {cuda}" if cuda_differs else "", f"cuDNN {facts['cudnn']}" if cudnn_differs else ""]
        sentence = (
            f"{name} is built for CUDA {tested.cuda} and cuDNN {tested.cudnn}; you have "
            f"{' and '.join(filter(None, have))}."
        )
        yield "tensorflow-libraries-differ", sentence


def _wheel_findings(situation: Situation) -> Pairs:
    """With no table of these frameworks' builds, the error has to confirm what the CUDA version suggests."""
    facts, cc = situation.facts, situation.machine.cc
    name, cuda = _WHEEL_FOR_EACH_CUDA.get(facts.get("framework", "")), facts.get("cuda_runtime")
    first = hardware.first_cuda_of_generation(cc) if name and cc else None
    if cuda and first and minor(cuda) < minor(first) and _LACKS_CODE.search(situation.error):
        yield "gpu-too-new", f"This {name} is built with CUDA {cuda}, which has no code for your {situation.gpu}."


def _feature_findings(situation: Situation) -> Pairs:
    cc = situation.machine.cc
    named = cc and next(((name, label) for name, label, pattern in _FEATURES if pattern.search(situation.error)), None)
    if not cc or not named:
        return
    feature = next(row for row in tables.names().features if row.name == named[0])
    if feature.verified and minor(cc) < minor(feature.min_cc):
        yield (
            "feature-needs-newer-gpu",
            f"{named[1]} needs compute capability {feature.min_cc}; your {situation.gpu} has {cc}.",
        )


def values(situation: Situation) -> Pairs:
    facts, machine = situation.facts, situation.machine
    if target := hardware.capability(_target_capability(situation)):
        yield "target_capability", target.cc
        if release(situation.facts.get("compute_capability", target.cc)) < release(target.cc):
            yield "target_is_another_gpu", "true"
        if target.first_cuda:
            yield "first_cuda_for_gpu", target.first_cuda
    if wanted := _library_cuda(situation):
        yield "library_cuda", wanted
        toolkit = situation.facts.get("cuda_toolkit") or situation.facts.get("cuda_stated", "")
        if f"{toolkit}.".startswith(f"{wanted}."):
            yield "library_is_installed", "true"
    if tested := _tensorflow_release(situation):
        yield "tensorflow_libraries", f"CUDA {tested.cuda} and cuDNN {tested.cudnn}"
    nvcc = hardware.toolkit(facts.get("cuda_toolkit"))
    if nvcc and nvcc.gcc_max:
        yield "gcc_max", nvcc.gcc_max
    if written := _PTX_VERSION.search(situation.error):
        nvcc = next((row for row in tables.drivers().toolkits if row.ptx_isa == written.groups["isa"]), nvcc)
    if nvcc and nvcc.verified:
        yield "driver_for_toolkit", nvcc.branch
    if facts.get("framework") == "jax" and facts.get("os") not in ("windows", "macos"):
        for variant in tables.jax().variants:
            driver_fits = not machine.driver or release(machine.driver) >= release(variant.min_driver)
            if driver_fits and (not machine.cc or minor(machine.cc) >= minor(variant.min_cc)):
                yield "jax_install", variant.install
                break
