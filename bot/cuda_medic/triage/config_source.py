"""Fetches a repository's config. Only a 404 means "none": any other failure is raised, and the job tried again."""

import time
from dataclasses import dataclass, field

from cuda_medic.diagnosis.config import MAIN_FILES, PLAYBOOK_FOLDER, SUFFIXES, Config, Source, parse_config
from cuda_medic.diagnosis.limits import MAX_FILE_BYTES, MAX_FILES
from cuda_medic.diagnosis.yaml_files import Problem, ProblemsError
from cuda_medic.github import Entry, RepositoryClient, Unavailable
from cuda_medic.triage.thinking import think

FRESH_SECONDS = 60
_NOTE = "config"


@dataclass(frozen=True)
class Setup:
    config: Config = field(default_factory=Config)
    broken: tuple[Problem, ...] = ()
    """What is wrong with the main file, if anything is."""


@dataclass(frozen=True)
class _Remembered:
    setup: Setup
    entries: list[list[Entry]]
    checked_at: float


async def recent_setup(repository: RepositoryClient) -> Setup:
    """Good enough to find that there is nothing to write."""
    known: _Remembered | None = repository.memory.notes.get(_NOTE)
    if known and time.monotonic() - known.checked_at < FRESH_SECONDS:
        return known.setup
    return await current_setup(repository)


async def current_setup(repository: RepositoryClient) -> Setup:
    """The listing of `.github` holds the hashes of all config files, so one ETag revalidates them all."""
    started, places = time.monotonic(), [(repository, await config_entries(repository))]
    if not _main_file(places[0][1]) and (owners := repository.owners_defaults()):
        places.append((owners, await config_entries(owners)))
    entries = [found for _, found in places]
    known: _Remembered | None = repository.memory.notes.get(_NOTE)
    # A link's hash stays the same when its target changes.
    if known and known.entries == entries and not any(each.type == "symlink" for found in entries for each in found):
        setup = known.setup
    else:
        main: Source | None = None
        others: list[Source] = []
        for place, found in places:
            its_main, its_others = await read_sources(
                place, found, prefix="" if place is repository else f"{place.name}/"
            )
            main, others = main or its_main, others + its_others
        setup = await think(repository, lambda: parse_setup(main, others)) if main or others else Setup()
    repository.memory.notes[_NOTE] = _Remembered(setup, entries, started)
    return setup


def forget_setup(repository: RepositoryClient) -> None:
    repository.memory.notes.pop(_NOTE, None)


def parse_setup(main: Source | None, others: list[Source]) -> Setup:
    try:
        return Setup(parse_config(*(main or (MAIN_FILES[0], "")), others))
    except ProblemsError as error:
        return Setup(broken=tuple(error.problems))


async def config_entries(repository: RepositoryClient, commit: str | None = None) -> list[Entry]:
    return [each for each in await repository.folder(".github", commit) if each.path in (*MAIN_FILES, PLAYBOOK_FOLDER)]


async def read_sources(
    repository: RepositoryClient, entries: list[Entry], commit: str | None = None, prefix: str = ""
) -> tuple[Source | None, list[Source]]:
    """The main file and the playbook files."""

    async def read(entry: Entry) -> Source:
        # Of a file that is too large, only that needs to be known.
        content = (
            bytes(MAX_FILE_BYTES + 1) if entry.size > MAX_FILE_BYTES else await repository.file(entry.path, commit)
        )
        if content is None and entry.type == "file":
            raise Unavailable("a config file was listed and then not found")
        return prefix + entry.path, b"\0" if content is None else content

    has_folder = any(each.path == PLAYBOOK_FOLDER and each.type == "dir" for each in entries)
    listed = await repository.folder(PLAYBOOK_FOLDER, commit) if has_folder else []
    files = sorted(
        (each for each in listed if each.type != "dir" and each.name.endswith(SUFFIXES)), key=lambda each: each.name
    )
    others = [await read(each) for each in files[:MAX_FILES]]
    others += [(prefix + each.path, b"") for each in files[MAX_FILES : MAX_FILES + 1]]
    main = _main_file(entries)
    return await read(main) if main else None, others


def _main_file(entries: list[Entry]) -> Entry | None:
    return next((each for name in MAIN_FILES for each in entries if each.path == name and each.type != "dir"), None)
