"""Finds and reads a repository's config on this machine."""

from pathlib import Path

from cuda_medic.cli.inputs import InputError
from cuda_medic.diagnosis.config import MAIN_FILES, PLAYBOOK_FOLDER, SUFFIXES, Config, Source, parse_config
from cuda_medic.diagnosis.limits import MAX_FILE_BYTES

_NAME = Path(PLAYBOOK_FOLDER).name


def has_config(repository: Path) -> bool:
    return any((repository / name).exists() for name in (*MAIN_FILES, PLAYBOOK_FOLDER))


def read_config(path: Path) -> Config:
    """`path` is a repository, its `.github`, or any of the files. The others are read with it."""
    if path.is_file() and path.parent.parts[-2:] != Path(PLAYBOOK_FOLDER).parts:
        return parse_config(*_read(path), _playbook_files(path.parent) if path.stem == _NAME else [])
    if not path.exists():
        raise InputError(f"{path}: no such file or directory")
    repository = next((each for each in (path, *path.parents[:3]) if has_config(each) and _leads_to(each, path)), None)
    if repository is None:
        raise InputError(f"{path}: it has no {MAIN_FILES[0]}; `cuda-medic init` writes one")
    main = next(
        (_read(repository / name) for name in MAIN_FILES if (repository / name).is_file()), (MAIN_FILES[0], b"")
    )
    return parse_config(*main, _playbook_files(repository / ".github"))


def _leads_to(repository: Path, path: Path) -> bool:
    return path == repository or path.is_relative_to(repository / ".github")


def _playbook_files(github_folder: Path) -> list[Source]:
    return [
        _read(each) for each in sorted((github_folder / _NAME).glob("*")) if each.suffix in SUFFIXES and each.is_file()
    ]


def _read(file: Path) -> Source:
    try:
        with file.open("rb") as stream:
            return str(file), stream.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(f"{file}: {(error.strerror or 'cannot be read').lower()}") from None
