"""`cuda-medic init`: writes a starter config."""

from importlib.resources import files
from pathlib import Path
from typing import Annotated, NoReturn

import typer


def init(path: Annotated[Path, typer.Argument(help="The repository's folder.")] = Path()) -> None:
    """Write a commented .github/cuda-medic.yml that changes nothing yet. It never overwrites one."""
    from cuda_medic.diagnosis.config import MAIN_FILES

    if not path.is_dir():
        _fail(f"{path}: it is no folder")
    if existing := next((path / name for name in MAIN_FILES if (path / name).exists()), None):
        _fail(f"{existing} is already there")
    file = path / MAIN_FILES[0]
    try:
        file.parent.mkdir(exist_ok=True)
        file.write_bytes(files("cuda_medic.cli").joinpath("starter.yml").read_bytes())
    except OSError as error:
        _fail(f"cannot write {file}: {error.strerror}")
    typer.echo(f"Wrote {file}. Edit it, run `cuda-medic check`, and commit it to the default branch.")


def _fail(message: str) -> NoReturn:
    typer.echo(f"cuda-medic: {message}", err=True)
    raise typer.Exit(2)
