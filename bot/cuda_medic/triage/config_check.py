"""The check run on a push that touches the config."""

from collections.abc import Sequence
from typing import Any

from cuda_medic.diagnosis.checks import check_config
from cuda_medic.diagnosis.config import Source
from cuda_medic.diagnosis.wording import shorten
from cuda_medic.diagnosis.yaml_files import Problem
from cuda_medic.github import CommitRef, RepositoryClient
from cuda_medic.triage.config_source import config_entries, forget_setup, parse_setup, read_sources
from cuda_medic.triage.plan import Plan, ReportCheck
from cuda_medic.triage.thinking import think

CHECK_NAME = "cuda-medic config"
_ANNOTATIONS_A_REQUEST = 50


async def check_commit(repository: RepositoryClient, commit: CommitRef, *, dry_run: bool = False) -> Plan:
    forget_setup(repository)
    main, others = await read_sources(repository, await config_entries(repository, commit.sha), commit.sha)
    if main is None and not others:
        return Plan("there is no config to check")
    problems, is_broken = await think(repository, lambda: _problems(main, others))
    conclusion = "failure" if problems else "success"
    plan = Plan(f"checked the config: {conclusion}", (ReportCheck(conclusion, tuple(map(str, problems))),))
    if dry_run:
        return plan
    run = await repository.check_run(CHECK_NAME, commit.sha)
    if run and run.annotations_count >= len(problems):
        return Plan("already checked")
    # The count tells a second attempt where the first one stopped.
    for start in range(run.annotations_count if run else 0, max(len(problems), 1), _ANNOTATIONS_A_REQUEST):
        output = _output(problems, is_broken, start)
        if run is None:
            run = await repository.create_check_run(CHECK_NAME, commit.sha, conclusion, output)
        else:
            await repository.extend_check_run(run.id, output)
    return plan


def _problems(main: Source | None, others: list[Source]) -> tuple[Sequence[Problem], bool]:
    setup = parse_setup(main, others)
    return setup.broken or check_config(setup.config), bool(setup.broken)


def _output(problems: Sequence[Problem], is_broken: bool, start: int) -> dict[str, Any]:
    if not problems:
        return {"title": "No mistakes", "summary": "The config is valid, and its examples come out as they say."}
    effect = (
        "cuda-medic writes nothing unasked" if is_broken else "cuda-medic goes on without the parts that it cannot use"
    )
    return {
        "title": "1 mistake" if len(problems) == 1 else f"{len(problems)} mistakes",
        "summary": f"With this on the default branch, {effect}. `cuda-medic check` finds the same on your machine.",
        # An annotation is plain text, unlike the summary, so the file's own words may stand in it.
        "annotations": [
            {
                "path": problem.file,
                "start_line": problem.line,
                "end_line": problem.line,
                "annotation_level": "failure",
                "message": shorten(problem.message, 1000),
            }
            for problem in problems[start : start + _ANNOTATIONS_A_REQUEST]
        ],
    }
