"""No text crashes the diagnosis, and none gets out of its code span."""

import json
import re

import pytest
from cuda_medic.diagnosis import diagnose
from cuda_medic.diagnosis.config import parse_config
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from tests.corpus.scoring import CORPUS, load_cases

MARKDOWN = MarkdownIt("gfm-like")
OUR_HTML = re.compile(r"</?(?:details|sub)>|<summary>What I read from your report</summary>|\s")
ECHO = parse_config(
    "c.yml",
    "playbooks: [{id: echo, match: 'Bad (?P<what>.+)', summary: 'Saw {{ what }}', fixes: ['Run `fix {{ what }}`.']}]",
)
TRICKS = [
    *("@octocat", "#12", "GH-12", "a/b#1", "[x](http://e.example)", "![x](y)", "www.e.example", "<img src=x>", "<b>"),
    *(
        "`",
        "``",
        "```",
        "|",
        "*",
        "_",
        "\\",
        "&#64;x",
        "&#96;",
        "｀",
        "＠x",
        "<!-- cuda-medic v1 ",
        "-->",
        "</details>",
    ),
    *("\n", "\r", "\u2028", "\x00", "\x1b[31m", "\ud800", " ", "deadbeef1", ":tada:", "x@e.example", "$$"),
]
PIECES = sorted({line for case in load_cases(sorted(CORPUS.glob("*.yaml"))) for line in case["body"].splitlines()})
hostile = st.lists(st.sampled_from(TRICKS) | st.text(max_size=4), max_size=8).map("".join)
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)


def assert_only_our_markup(comment):
    assert "<!--" not in comment
    for block in MARKDOWN.parse(comment):
        for token in [block, *(block.children or ())]:
            assert token.type not in ("image", "fence", "heading_open")
            assert token.type != "link_open" or token.attrs["href"] == "https://pytorch.org/get-started/locally/"
            if token.type in ("html_block", "html_inline"):
                assert OUR_HTML.sub("", token.content) == ""
            if token.type == "text":
                assert not re.search(r"@\w|#\d|GH-\d|[0-9a-f]{7}|:\w+:", token.content)


@seeded
@given(hostile, hostile)
def test_a_reporters_text_stays_text(one, other):
    body = f'File "{one}.py", line 3, in f\nRuntimeError: CUDA error: out of memory {other}\n--gpu {one}\nGPU: {other}'
    for result in (diagnose(body, title=one), diagnose(f"Bad x{one}{other}", config=ECHO)):
        assert_only_our_markup(result.comment or "")


@seeded
@given(st.lists(st.sampled_from(PIECES) | hostile, max_size=25), st.sampled_from(["\n", " "]), st.integers(0, 10**30))
def test_no_mixture_of_reports_crashes(pieces, joint, number):
    body = re.sub(r"\b2\d\b", str(number), joint.join(pieces))
    result = diagnose(body, title=body[:60], replies=pieces[:1])
    assert json.loads(json.dumps(result.to_json()))["respond"] == result.respond
    assert_only_our_markup(result.comment or "")


@pytest.mark.parametrize(
    "secret",
    [
        "ghp_" + "a1B2" * 9,
        "ghs_123_" + "eyJa1.b-2_" * 40,
        "hf_" + "Qz7" * 12,
        "AKIA" + "Q7" * 8,
        "sk-proj-" + "Qz7" * 16,
        "0a1b" * 10,
        "https://me:Qz7Qz7Qz7@files.example/x",
        "aws_secret_access_key=" + "Qz7/" * 10,
        "password: Qz7Qz7Qz7",
    ],
)
def test_a_key_is_never_repeated(secret):
    for body, config in ((f"RuntimeError: CUDA error: out of memory --gpu 1 {secret}", None), (f"Bad {secret}", ECHO)):
        printed = json.dumps(diagnose(body, config=config).to_json())
        assert "[hidden]" in printed
        assert secret[-9:] not in printed or secret.startswith("https")
        assert "Qz7" not in printed


@pytest.mark.parametrize("home", ["/home/robin", "/Users/robin", r"C:\Users\robin", "/mnt/c/Users/robin"])
def test_a_home_folder_is_shortened(home):
    result = diagnose(f'File "{home}/a.py", line 3, in f\nTypeError: can\'t convert CUDA tensor to numpy {home}/b.py')
    assert "`a.py:3`" in result.comment
    assert "robin" not in json.dumps(result.to_json())
