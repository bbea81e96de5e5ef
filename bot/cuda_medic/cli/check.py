"""`cuda-medic check`: validates playbooks and runs their examples."""

from pathlib import Path
from typing import Annotated

import typer

_USUAL_PLACES = (".github/cuda-medic.yml", ".github/cuda-medic.yaml")


def check(
    path: Annotated[
        Path | None, typer.Argument(help="A config file, or a repository that has one. Default: this folder.")
    ] = None,
) -> None:
    """Validate a repository's config, else the built-in playbooks, and run their examples. Exits 1 on a mistake."""
    from cuda_medic.cli.inputs import InputError, read_config
    from cuda_medic.diagnosis.checks import check_built_in, check_config
    from cuda_medic.diagnosis.library import built_in
    from cuda_medic.diagnosis.yaml_files import ProblemsError

    folder = path or Path()
    file = next((folder / name for name in _USUAL_PLACES if (folder / name).is_file()), path)
    try:
        if file:
            config = read_config(str(file))
            problems, checked = check_config(config), f"{file} and its {len(config.own)} playbooks"
        else:
            problems, checked = check_built_in(), f"{len(built_in().playbooks)} built-in playbooks"
    except ProblemsError as error:
        problems = error.problems
    except InputError as error:
        typer.echo(f"cuda-medic: {error}", err=True)
        raise typer.Exit(2) from None
    typer.echo("\n".join(map(str, problems)) or f"No mistakes in {checked}.")
    raise typer.Exit(1 if problems else 0)
