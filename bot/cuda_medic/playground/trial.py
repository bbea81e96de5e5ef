"""One log and one config, tried. As a program it takes a JSON line for each trial, and answers with a line."""

import json
import signal
import sys

from cuda_medic.diagnosis import Config, diagnose
from cuda_medic.diagnosis.checks import check_config
from cuda_medic.diagnosis.config import parse_config
from cuda_medic.diagnosis.yaml_files import Problem, ProblemsError
from cuda_medic.playground.marking import mark_up, marks_of_diagnosis, marks_of_problems
from cuda_medic.rendering import render


def trial_html(log: str, config_text: str) -> str:
    config, problems = _read_config(config_text)
    result = diagnose(log, config=config) if log.strip() and config else None
    return render(
        "trial.html",
        has_config=bool(config_text.strip()),
        config=config,
        problems=problems,
        config_lines=mark_up(config_text, marks_of_problems(problems)),
        result=result,
        report_lines=mark_up(log, marks_of_diagnosis(result)) if result else [],
    )


def _read_config(text: str) -> tuple[Config | None, list[Problem]]:
    try:
        config = parse_config("cuda-medic.yml", text)
    except ProblemsError as error:
        return None, error.problems
    return config, sorted(check_config(config), key=lambda problem: problem.line)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, whose end closes our input.
    for line in sys.stdin:
        print(json.dumps(trial_html(*json.loads(line))), flush=True)


if __name__ == "__main__":
    main()
