"""GitHub's own description of its API, and its example payloads. `.ci/fetch-github-specs` downloads them."""

import json
from functools import cache
from pathlib import Path

import pytest

_PACKAGES = Path(__file__).parents[2] / "node_modules" / "@octokit"


def rest_description():
    return _load("openapi/generated/api.github.com.json")


def example_payloads():
    """Pairs of an event's name and a payload."""
    events = _load("webhooks-examples/api.github.com/index.json")
    return [(event["name"], payload) for event in events for payload in event["examples"]]


@cache
def _load(name):
    if not (_PACKAGES / name).exists():
        pytest.skip(f"needs the npm package @octokit/{name.partition('/')[0]}: run `bash .ci/fetch-github-specs`")
    return json.loads((_PACKAGES / name).read_bytes())
