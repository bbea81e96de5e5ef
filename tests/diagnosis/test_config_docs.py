"""The manual's examples, the starter and the JSON Schema, held to the code."""

import json
import re
from pathlib import Path
from textwrap import dedent

import pytest
import yaml
from cuda_medic.diagnosis import diagnose
from cuda_medic.diagnosis.checks import check_config
from cuda_medic.diagnosis.config import parse_config
from cuda_medic.diagnosis.config_schema import Settings
from cuda_medic.diagnosis.json_schema import config_schema
from cuda_medic.diagnosis.schema import Condition, Playbook
from jsonschema import Draft202012Validator

ROOT = Path(__file__).parents[2]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def blocks(name, language):
    return [dedent(each) for each in re.findall(rf"```{language}\n(.*?) *```", page(name), re.DOTALL)]


STARTER = re.sub(r"(?m)^# ", "", (ROOT / "bot/cuda_medic/cli/starter.yml").read_text(encoding="utf-8"))
EXAMPLES = [*blocks("write-a-playbook.md", "yaml"), *blocks("configuration.md", "yaml"), STARTER]


@pytest.mark.parametrize("source", EXAMPLES, ids=range(len(EXAMPLES)))
def test_each_example_passes_the_check_and_the_schema(source):
    assert check_config(parse_config("example.yml", source)) == []
    Draft202012Validator(config_schema()).validate(yaml.load(source, yaml.CSafeLoader))


def test_the_first_playbook_gives_the_comment_that_is_shown():
    result = diagnose("ModuleNotFoundError: Please compile the Deform op", config=parse_config("c.yml", EXAMPLES[0]))
    assert result.comment.startswith(blocks("write-a-playbook.md", "markdown")[0])


@pytest.mark.parametrize(
    ("name", "model"),
    [("configuration.md", Settings), ("write-a-playbook.md", Playbook), ("write-a-playbook.md", Condition)],
)
def test_every_key_is_in_the_reference(name, model):
    rows = " ".join(re.findall(r"(?m)^\| ([^|]+)\|", page(name)))
    assert [key for key in model.model_fields if not re.search(rf"`{key.rstrip('_')}[`.]", rows)] == []


def test_the_starter_shows_every_key():
    assert set(yaml.safe_load(STARTER)) == set(Settings.model_fields)


def test_the_published_schema_is_current():
    assert json.loads(page("config.schema.json")) == config_schema(), (
        "run: cuda-medic check --schema > docs/config.schema.json"
    )


@pytest.mark.parametrize(
    "wrong", [{"mod": "auto"}, {"mode": "on"}, {"add_fixes": {"a": {"text": "b", "when": {"oss": 1}}}}]
)
def test_the_schema_refuses_mistakes(wrong):
    assert not Draft202012Validator(config_schema()).is_valid(wrong)
