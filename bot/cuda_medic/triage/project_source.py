"""Looks up what the repository's files add to a diagnosis. The answer goes out without it if that fails."""

import asyncio
import logging
import time
from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import quote

from cuda_medic.diagnosis import Diagnosis
from cuda_medic.diagnosis.pins import PIN_FILES, read_pins
from cuda_medic.diagnosis.project import FrameKey, Permalink, Pins, Project, files_for, frame_key, line_matches
from cuda_medic.github import GitHubError, Issue, RepositoryClient
from cuda_medic.reading.tracebacks import Frame
from cuda_medic.triage.thinking import think

log = logging.getLogger(__name__)

_FRESH_SECONDS = 300
_PATIENCE_SECONDS = 5
_MOST_PATHS = 10_000
_MOST_CANDIDATES = 2
_MOST_FRAMES = 60
_NOTE = "snapshot"


@dataclass(frozen=True)
class _Snapshot:
    commit: str | None
    python_files: str  # one a line, which takes a third of the memory of a list
    pins: Pins
    checked_at: float


async def look_up_project(repository: RepositoryClient, issue: Issue, diagnoses: Sequence[Diagnosis]) -> Project:
    pins: Pins = {}
    permalinks: dict[FrameKey, Permalink] = {}
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            snapshot = await _snapshot(repository)
            pins = snapshot.pins
            for diagnosis in diagnoses:
                permalinks |= await _permalink(
                    repository, snapshot, issue.html_url.rpartition("/issues/")[0], diagnosis
                )
    except (GitHubError, TimeoutError) as error:
        log.info("repository=%s answering without its files: %s", repository.name, type(error).__name__)
    return Project(pins, permalinks)


async def _snapshot(repository: RepositoryClient) -> _Snapshot:
    known: _Snapshot | None = repository.memory.notes.get(_NOTE)
    if known and time.monotonic() - known.checked_at < _FRESH_SECONDS:
        return known
    commit = await repository.head()
    if known and known.commit == commit:
        python_files, pins = known.python_files, known.pins
    else:
        paths = await repository.file_paths(commit) if commit else []
        files = {name: await repository.file(name, commit) or b"" for name in PIN_FILES if name in paths}
        python_files = "\n".join([path for path in paths if path.endswith(".py")][:_MOST_PATHS])
        pins = await think(repository, lambda: read_pins(files)) if files else {}
    snapshot = repository.memory.notes[_NOTE] = _Snapshot(commit, python_files, pins, time.monotonic())
    return snapshot


async def _permalink(
    repository: RepositoryClient, snapshot: _Snapshot, site: str, diagnosis: Diagnosis
) -> dict[FrameKey, Permalink]:
    def last_frame_of_ours() -> tuple[Frame, list[str]] | None:
        paths = snapshot.python_files.split("\n")
        for frame in reversed(diagnosis.case.frames[-_MOST_FRAMES:]):
            if (frame.in_project or frame.package) and (found := files_for(frame, paths)):
                return frame, found
        return None

    found = await think(repository, last_frame_of_ours) if snapshot.python_files and diagnosis.case.frames else None
    if found is None or not found[0].code or len(found[1]) > _MOST_CANDIDATES:
        return {}
    frame, candidates = found
    matching = [path for path in candidates if line_matches(frame, await repository.file(path, snapshot.commit) or b"")]
    if len(matching) != 1 or frame.line is None:
        return {}
    url = f"{site}/blob/{snapshot.commit}/{quote(matching[0])}#L{frame.line}"
    return {frame_key(frame): Permalink(matching[0], frame.line, url)}
