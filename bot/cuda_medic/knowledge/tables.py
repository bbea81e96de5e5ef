"""The compatibility tables under `data/`, validated as they load."""

from functools import cache
from importlib.resources import files
from typing import Annotated, Literal, Self, TypeVar

import yaml
from pydantic import BaseModel, StringConstraints, ValidationError, model_validator

Number = Annotated[str, StringConstraints(pattern=r"^\d+(\.\d+)*$")]
Architectures = Annotated[str, StringConstraints(pattern=r"^(sm|compute)_\d+( (sm|compute)_\d+)*$")]
Table = TypeVar("Table", bound=BaseModel)


class TableError(ValueError):
    """A table that does not hold what the code relies on."""


class Row(BaseModel):
    verified: bool = True


class Capability(Row):
    cc: Number
    architecture: str
    first_cuda: Number | None
    last_cuda: Number | None
    last_driver_branch: Number | None = None
    jetson: bool = False


class Model(Row):
    name: str
    cc: Number
    vram_gib: list[float]
    aliases: list[str] = []
    ambiguous: bool = False
    host: Literal["aarch64"] | None = None


class Gpus(BaseModel):
    capabilities: list[Capability]
    models: list[Model]

    @model_validator(mode="after")
    def _capabilities_exist(self) -> Self:
        known = {capability.cc for capability in self.capabilities}
        if unknown := [model.name for model in self.models if model.cc not in known]:
            raise ValueError(f"no row under `capabilities` for {', '.join(unknown)}")
        return self


class Toolkit(Row):
    cuda: Number
    branch: Number
    toolkit: bool = True
    linux: Number | None = None
    windows: Number | None = None
    gcc_max: Number | None = None
    msvc_max: Number | None = None
    ptx_isa: Number | None = None


class MajorVersionDriver(Row):
    cuda_major: Number
    branch: Number
    linux: Number
    windows: Number | None


class Drivers(BaseModel):
    toolkits: list[Toolkit]
    minor_version_compatibility: list[MajorVersionDriver]


class TorchBuild(Row):
    cuda: Number
    since: Number | None = None
    linux: Architectures
    windows: Architectures | None = None
    aarch64: Architectures | None = None


class TorchVersion(BaseModel):
    torch: Number
    torchvision: Number
    torchaudio: Number | None = None
    python: tuple[Number, Number] | None = None


class TorchRelease(Row):
    series: Number
    versions: list[TorchVersion]
    python: tuple[Number, Number]
    default: str | None
    install: str
    builds: dict[str, TorchBuild]


class PyTorch(BaseModel):
    install_forms: dict[str, str]
    releases: list[TorchRelease]

    @model_validator(mode="after")
    def _references_exist(self) -> Self:
        for row in self.releases:
            if row.install not in self.install_forms:
                raise ValueError(f"release {row.series} has an unknown install form, {row.install}")
            if row.default and row.default not in row.builds:
                raise ValueError(f"release {row.series} has no build {row.default}, its default")
        return self


class TensorFlowRelease(Row):
    version: Number
    cuda: Number
    cudnn: Number


class LastOnWindows(BaseModel):
    last_gpu_release: Number
    install: str


class TensorFlow(BaseModel):
    native_windows: LastOnWindows
    releases: list[TensorFlowRelease]


class JaxVariant(Row):
    install: str
    min_driver: Number
    min_cc: Number


class Jax(BaseModel):
    variants: list[JaxVariant]


class Feature(Row):
    name: str
    min_cc: Number


class Names(BaseModel):
    features: list[Feature]


class RuntimeCode(BaseModel):
    code: int
    name: str
    message: str
    old_code: int | None = None


class Xid(BaseModel):
    code: int
    meaning: str
    usual_cause: str


class ErrorCodes(BaseModel):
    runtime: list[RuntimeCode]
    driver: dict[int, str]
    cublas: dict[int, str]
    cudnn8: dict[int, str]
    cudnn9: dict[int, str]
    xid: list[Xid]


def parse_table(model: type[Table], name: str, source: str) -> Table:
    try:
        return model.model_validate(yaml.load(source, getattr(yaml, "CSafeLoader", yaml.SafeLoader)))
    except (yaml.YAMLError, ValidationError) as error:
        raise TableError(f"{name}: {error}") from None


def _load(model: type[Table], name: str) -> Table:
    return parse_table(model, name, (files("cuda_medic.knowledge") / "data" / name).read_text("utf-8"))


@cache
def gpus() -> Gpus:
    return _load(Gpus, "gpus.yaml")


@cache
def drivers() -> Drivers:
    return _load(Drivers, "drivers.yaml")


@cache
def pytorch() -> PyTorch:
    return _load(PyTorch, "pytorch.yaml")


@cache
def tensorflow() -> TensorFlow:
    return _load(TensorFlow, "tensorflow.yaml")


@cache
def jax() -> Jax:
    return _load(Jax, "jax.yaml")


@cache
def names() -> Names:
    return _load(Names, "names.yaml")


@cache
def error_codes() -> ErrorCodes:
    return _load(ErrorCodes, "error-codes.yaml")
