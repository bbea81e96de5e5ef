"""Issues in the shape that `gh issue list --json` prints."""

import json

from cuda_medic.cli import app
from typer.testing import CliRunner

OUT_OF_MEMORY = "RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB"
TWO_DEVICES = (
    "RuntimeError: Expected all tensors to be on the same device, but found at least two devices, cuda:0 and cpu!"
)
UNKNOWN = "RuntimeError: CUDA error: peer access has not been enabled"
_LONG_AGO = "2021-03-04T10:00:00Z"


def issue(number, body, *comments, **changes):
    return {
        "number": number,
        "title": "It stops",
        "body": body,
        "author": {"id": "U_1", "is_bot": False, "login": "reporter", "name": ""},
        "labels": [],
        "comments": list(comments),
        "url": f"https://github.example/lab/project/issues/{number}",
        "createdAt": _LONG_AGO,
        "state": "CLOSED",
    } | changes


def comment(body, login="reporter", association="NONE", **votes):
    return {
        "author": {"login": login},
        "authorAssociation": association,
        "body": body,
        "createdAt": _LONG_AGO,
        "reactionGroups": [{"content": name, "users": {"totalCount": count}} for name, count in votes.items()],
    }


def scan(*arguments, **options):
    return CliRunner().invoke(app, ["scan", *map(str, arguments)], catch_exceptions=False, **options)


def scan_export(issues, *arguments):
    result = scan("-", "--json", *arguments, input=json.dumps(issues))
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)
