import time

import pytest
from cuda_medic.github import Unavailable
from cuda_medic.triage.commands import Command, find_command

from tests.fake_github import Account, Fault, shapes
from tests.fake_github.state import REPORTER
from tests.triage.stage import ASSERT, DAY, GUEST, LABELS, MAINTAINER, MISMATCH, OOM


@pytest.mark.parametrize(
    ("body", "command"),
    [
        ("/diagnose", Command("thread")),
        ("Let me see.\r\n/DiagNose  \r\nThanks", Command("thread")),
        ("> quoted\n\n/diagnose OFF", Command("off")),
        ("/diagnose help\n--\nKay", Command("help")),
        ("```\n/diagnose off\n```\n/diagnose `my_book`", Command("playbook", "my_book")),
        (
            "/diagnose https://h/a_b/c_d/issues/1#issuecomment-7",
            Command("comment", "https://h/a_b/c_d/issues/1#issuecomment-7"),
        ),
    ],
)
def test_a_command_on_its_own_line_is_found(body, command):
    assert find_command(body) == command


@pytest.mark.parametrize(
    "body",
    [
        "try /diagnose",
        "/diagnose is not working",
        "/diagnosed",
        "> /diagnose",
        "> he wrote\n/diagnose",
        "`/diagnose`",
        "`code\n/diagnose\nspan`",
        "```sh\n/diagnose\n```",
        "~~~\n/diagnose",
        "    /diagnose",
        "# /diagnose",
        "<!--\n/diagnose\n-->",
        "<blockquote>\n\n/diagnose\n\n</blockquote>",
        "<pre>\n/diagnose\n</pre>",
        "Thanks\n\nOn Mon, 5 Jan 2026, Kay ***@***.***>\nwrote:\n\n/diagnose",
        "好的\n\n------------------ 原始邮件 ------------------\n\n/diagnose",
        "Ok\n\nFrom: Kay\nSent: Monday\n\n/diagnose",
    ],
)
def test_anything_else_is_no_command(body):
    assert find_command(body) is None


@pytest.mark.parametrize(
    ("config", "role", "user", "is_accepted"),
    [
        *(("", role, GUEST, True) for role in ("triage", "write", "maintain", "admin")),
        ("", "read", GUEST, False),
        ("", "read", REPORTER, False),
        ("commands: reporter", "read", REPORTER, True),
        ("commands: reporter", "read", GUEST, False),
        ("commands: anyone", "read", GUEST, True),
    ],
)
async def test_who_may_give_commands(stage, config, role, user, is_accepted):
    stage.configure(f"mode: command\n{config}")
    stage.repository.roles[user.login] = role
    await stage.open()
    assert await stage.command(user=user) == ["+1" if is_accepted else "confused"]
    assert len(stage.comments) == is_accepted


async def test_what_the_payload_claims_of_its_author_counts_for_nothing(stage):
    await stage.open("Hello")
    comment = stage.issue.add_comment("/diagnose", GUEST)
    payload = shapes.comment_event(stage.issue, comment)
    payload["comment"]["author_association"] = "OWNER"
    assert await stage.send("issue_comment", payload) == "refused a command"


async def test_a_failed_look_up_of_rights_is_tried_again_or_refuses(stage, github):
    await stage.open("Hello")
    github.inject(Fault("GET", "/permission"))
    with pytest.raises(Unavailable):
        await stage.command()
    assert await stage.deliver(*stage.events[-1]) == "obeyed a command (thread)"
    github.inject(Fault("GET", "/permission", status=403, body={"message": "Must have push access"}))
    assert await stage.command() == ["confused"]


async def test_bots_pull_requests_and_mode_off_get_no_reaction(stage):
    stage.configure("commands: anyone")
    await stage.open(is_pull_request=True)
    await stage.command()
    await stage.open("Hello")
    await stage.command(user=Account("other[bot]", "Bot"))
    stage.configure("mode: off")
    await stage.command()
    assert stage.writes == []


async def test_it_works_on_an_old_closed_issue_and_promises_no_update_there(stage):
    await stage.open(state="closed", created_at=time.time() - 400 * DAY)
    await stage.command()
    [text] = stage.texts
    assert "Out of GPU memory" in text and "It updates" not in text


async def test_it_overrules_the_reasons_to_keep_quiet(stage):
    stage.configure("catch_all: false")
    await stage.open("CUDA error: peer access has not been enabled", title="[RFC] Peers")
    assert stage.texts == []
    await stage.command()
    assert stage.markers[0].error


async def test_the_last_answer_is_updated_and_one_behind_others_is_replaced(stage):
    await stage.open()
    await stage.command()
    assert len(stage.comments) == 1
    before = stage.texts[0].partition("<!--")[0].strip()
    await stage.say("Same here", GUEST)
    await stage.command()
    assert [each.folded for each in stage.markers] == [True, False]
    assert stage.texts[0].startswith("<details>") and before in stage.texts[0]


async def test_without_an_error_it_asks_and_then_listens(stage):
    stage.configure(LABELS)
    await stage.open("It does not work")
    await stage.command()
    assert "the whole traceback" in stage.texts[0] and stage.issue.labels == ["needs-info"]
    await stage.say(f"{OOM}\nbatch size 8 on an RTX 3090")
    assert [(each.kind, each.error) for each in stage.markers] == [
        ("answer", "out-of-memory"),
        ("note", "out-of-memory"),
    ]
    assert stage.issue.labels == ["cuda"]


async def test_a_named_playbook_is_applied_and_kept(stage):
    await stage.open()
    await stage.command("/diagnose oom-memory-grows")
    await stage.say("My GPU is an RTX 3090")
    [text] = stage.texts
    assert "kept from step to step" in text and "RTX 3090" in text


async def test_a_named_playbook_needs_no_match(stage):
    stage.configure(
        "playbooks: [{id: ops-missing, match: 'no (?P<op>\\w+) op', summary: 'No {{ op }}.', fixes: Build it.}]"
    )
    await stage.open("It does not work")
    await stage.command("/diagnose ops-missing")
    assert stage.texts[0].startswith("**Ops missing.**\n\n**Try**\n1. Build it.")


async def test_an_unknown_playbook_gets_the_nearest_and_stays_text(stage):
    await stage.open("Hello")
    await stage.command("/diagnose oom-pined-memory")
    await stage.command("/diagnose @team`<b>")
    assert "The nearest are `oom-pinned-memory`" in stage.texts[0]
    assert "`@\u200bteam'<b>`" in stage.texts[1]


@pytest.mark.parametrize(("said", "error"), [("Same here", "out-of-memory"), (ASSERT, "device-side-assert")])
async def test_a_guests_comment_is_diagnosed_on_their_own_facts(stage, said, error):
    await stage.open(f"{OOM}\nRTX 3090, torch 2.1.0, batch size 64")
    reporters = stage.texts[0]
    await stage.say("I have an RTX 3060", GUEST)
    theirs = await stage.say(said, GUEST)
    await stage.command(f"/diagnose https://github.example/lab/project-1/issues/1#issuecomment-{theirs.id}")
    assert stage.texts[0] == reporters
    assert (stage.markers[1].kind, stage.markers[1].error) == ("guest", error)
    text = stage.texts[1].partition("<!--")[0].partition("\n")[2]
    assert "RTX 3060" in text
    assert [each for each in ("3090", "2.1.0", "64", "2.00 GiB", "It updates") if each in text] == []


async def test_a_comment_of_another_issue_is_not_diagnosed(stage):
    await stage.open("Hello")
    elsewhere = await stage.say(MISMATCH, GUEST)
    await stage.open("Hello")
    await stage.command(f"/diagnose https://github.example/lab/project-1/issues/1#issuecomment-{elsewhere.id}")
    assert "not the address of a person's comment in this issue" in stage.texts[0]


async def test_off_holds_until_the_next_diagnose(stage):
    stage.configure(LABELS)
    await stage.open()
    await stage.command("/diagnose off")
    assert stage.markers[0].folded and stage.issue.labels == ["cuda"]
    await stage.command("/diagnose help")
    assert "`/diagnose off`" in stage.texts[1]
    writes = stage.writes
    await stage.say(MISMATCH)
    assert stage.writes == writes
    await stage.command()
    await stage.say(ASSERT)
    assert [each.error for each in stage.markers[2:]] == ["device-mismatch", "device-side-assert"]


async def test_a_strangers_off_changes_nothing_even_with_a_thumb_on_it(stage):
    await stage.open()
    (await stage.say("/diagnose off", GUEST)).add_reaction("+1", GUEST)
    await stage.say(MISMATCH)
    assert [each.folded for each in stage.markers] == [False, False]


async def test_an_off_that_arrives_after_a_newer_command_is_only_acknowledged(stage):
    await stage.open("Hello")
    late = stage.issue.add_comment("/diagnose off", MAINTAINER)
    late.created_at -= DAY
    await stage.command()
    await stage.send("issue_comment", shapes.comment_event(stage.issue, late))
    assert ([each.folded for each in stage.markers], len(late.reactions)) == ([False], 1)


@pytest.mark.parametrize("takes_effect", [False, True])
@pytest.mark.parametrize(("method", "end"), [("POST", "/comments"), ("PATCH", ""), ("POST", "/reactions")])
async def test_a_command_that_fails_halfway_is_finished_once(stage, github, method, end, takes_effect):
    await stage.open()
    await stage.say("Same here", GUEST)
    github.inject(Fault(method, end, takes_effect=takes_effect))
    with pytest.raises(Unavailable):
        await stage.command()
    await stage.deliver(*stage.events[-1])
    assert [each.folded for each in stage.markers] == [True, False]
    assert [each.content for each in stage.issue.comments[2].reactions] == ["+1"]
