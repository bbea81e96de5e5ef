"""As much of a workflow runner as action.yml and the example workflow use."""

import json
import os
import re
import subprocess
import sys
from dataclasses import dataclass

import yaml

from tests.deploy.needs import ROOT
from tests.server.serving import is_setting

ACTION = yaml.safe_load((ROOT / "action.yml").read_text("utf-8"))
WORKFLOW = yaml.safe_load((ROOT / "examples" / "workflow.yml").read_text("utf-8"))
_TOKEN = re.compile(r"'[^']*'|[\w.-]+\(?|!=|&&|\|\||!")
_OPERATORS = {"&&": " and ", "||": " or ", "!": " not ", "!=": "!=", "contains(": "contains("}


def evaluate(expression, context):
    """GitHub's expressions, by way of Python's: a missing property is null, and `contains` ignores case."""

    def as_python(match):
        token = match[0]
        return _OPERATORS.get(token) or (token if token.startswith("'") else f"look_up({token!r})")

    def look_up(path):
        value = context
        for name in path.split("."):
            value = value.get(name) if isinstance(value, dict) else None
        return value

    functions = {"look_up": look_up, "contains": lambda text, part: part.lower() in (text or "").lower()}
    return eval(f"({_TOKEN.sub(as_python, expression)})", functions)


def starts_a_runner(name, payload):
    triggers = WORKFLOW[True]  # YAML 1.1 reads the key `on` so.
    if name not in triggers or payload["action"] not in triggers[name]["types"]:
        return False
    return bool(evaluate(WORKFLOW["jobs"]["answer"]["if"], {"github": {"event_name": name, "event": payload}}))


@dataclass
class Run:
    exit_code: int
    output: str

    @property
    def commands(self):
        """The lines that a runner would obey."""
        obeyed, resume = [], None
        for line in map(str.strip, self.output.splitlines()):
            if resume:
                resume = None if line == f"::{resume}::" else resume
            elif line.startswith("::stop-commands::"):
                resume = line.removeprefix("::stop-commands::")
            elif line.startswith("::") or "##[" in line:
                obeyed.append(line)
        assert resume is None, "later steps' commands would be ignored"
        return obeyed


class Runner:
    """This machine's Python stands in for the one that setup-python gives."""

    def __init__(self, folder):
        self.temp, self.workspace = folder / "temp", folder / "work space"
        self.temp.mkdir()
        self.workspace.mkdir()

    def run_step(self, name, token="", variables=None, **inputs):
        step = next(each for each in ACTION["runs"]["steps"] if each.get("name") == name)
        context = {
            "github": {"token": token, "action_path": str(ROOT)},
            "runner": {"temp": str(self.temp)},
            "steps": {"python": {"outputs": {"python-path": sys._base_executable}}},
        }

        def expand(text):
            return re.sub(r"\$\{\{(.*?)\}\}", lambda match: evaluate(match[1], context), text)

        context["inputs"] = {key: expand(each["default"]) for key, each in ACTION["inputs"].items()} | inputs
        environment = {
            **{key: value for key, value in os.environ.items() if not is_setting(key)},
            "GITHUB_ACTION_PATH": str(ROOT),
            **(variables or {}),
            **{key: expand(value) for key, value in step["env"].items()},
        }
        done = subprocess.run(
            [step["shell"], "--noprofile", "--norc", "-eo", "pipefail", "-c", expand(step["run"])],
            cwd=expand(step.get("working-directory", str(self.workspace))),
            env=environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        return Run(done.returncode, done.stdout)

    def answer(self, api_url, token, name, payload, **inputs):
        file = self.workspace / "event.json"
        file.write_text(json.dumps({key: value for key, value in payload.items() if key != "installation"}))
        variables = {"GITHUB_EVENT_PATH": str(file), "GITHUB_EVENT_NAME": name, "GITHUB_API_URL": api_url}
        return self.run_step("Answer", token, variables, **inputs)
