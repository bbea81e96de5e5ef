import random
import time
from dataclasses import replace

import pytest
from cuda_medic.github import Unavailable
from cuda_medic.triage.marker import Marker, with_marker

from tests.fake_github import Account, Fault, shapes
from tests.fake_github.state import REPORTER
from tests.triage.stage import ASSERT, DAY, GUEST, LABELS, MAINTAINER, MISMATCH, NO_KERNEL, OOM, Stage

GROWS = "The memory keeps increasing every step."


@pytest.mark.parametrize("reply", ["16", "batch size is 16", "It's 16, thanks", "> your batch size\n\n`16`"])
async def test_an_answer_sharpens_the_comment_in_place(stage, reply):
    stage.configure(LABELS)
    await stage.open(f"{OOM}\nRTX 3090")
    assert "your batch size" in stage.texts[0] and stage.issue.labels == ["cuda", "needs-info"]
    await stage.say(reply)
    [text] = stage.texts
    assert "batch size 16: try" in text and "reply with" not in text
    assert stage.issue.labels == ["cuda"]


@pytest.mark.parametrize(("logs", "is_read"), [(7, True), (8, False)])
async def test_replies_are_read_up_to_a_total_length(stage, logs, is_read):
    await stage.open()
    for number in range(logs):
        stage.issue.add_comment(f"INFO step {number} {'.' * 48}\n" * 1050, REPORTER)
    await stage.say("batch size is 16")
    assert ("batch size 16: try" in stage.texts[0]) == is_read


@pytest.mark.parametrize(("before", "is_read"), [(11, True), (12, False)])
async def test_only_so_many_bare_values_are_tried_as_answers(stage, before, is_read):
    await stage.open()
    for _ in range(before):
        stage.issue.add_comment("3.5", REPORTER)
    await stage.say("16")
    assert ("batch size 16: try" in stage.texts[0]) == is_read


async def test_answers_add_up_and_the_latest_counts(stage):
    await stage.open()
    await stage.say("16")
    assert "your GPU model" in stage.texts[0]
    await stage.say("3090")
    assert "batch size 16: try" in stage.texts[0] and "RTX 3090" in stage.texts[0]
    await stage.say("I reduced the batch size to 4")
    assert "batch size 4: try" in stage.texts[0]


async def test_a_bare_value_may_answer_somebody_elses_question(stage):
    await stage.open()
    await stage.say("How many GPUs do you have?", MAINTAINER)
    await stage.say("2")
    assert "your batch size" in stage.texts[0]
    await stage.say("And what is your batch size?", MAINTAINER)
    await stage.say("32")
    assert "batch size 32: try" in stage.texts[0]


async def test_a_question_in_free_words_goes_after_a_reply_with_substance(stage):
    stage.configure(LABELS + "playbooks: [{id: a, match: boom, summary: Boom., ask: {text: Which commit are you on?}}]")
    await stage.open("ValueError: boom")
    await stage.say("Thanks, I will check")
    assert "Which commit" in stage.texts[0]
    await stage.say("The head of the main branch")
    assert "Which commit" not in stage.texts[0] and stage.issue.labels == ["cuda"]


async def test_edits_of_the_issue_and_of_a_reply_are_followed(stage):
    await stage.open()
    await stage.edit(f"{OOM}\nbatch size 64")
    assert "batch size 64: try" in stage.texts[0]
    reply = await stage.say("I have an RTX 3080")
    reply.body = "I have an RTX 4090"
    await stage.send("issue_comment", shapes.comment_event(stage.issue, reply, "edited"))
    assert "RTX 4090" in stage.texts[0]
    await stage.edit(MISMATCH)
    assert [each.error for each in stage.markers if each.kind == "answer"] == ["device-mismatch"]


@pytest.mark.parametrize("has_joined", [False, True])
async def test_another_first_fix_gets_one_short_reply_unless_a_maintainer_has_joined(stage, has_joined):
    await stage.open()
    await stage.say("I will have a look.", MAINTAINER if has_joined else GUEST)
    await stage.say(GROWS)
    await stage.say("RTX 3090")
    assert stage.markers[0].playbook == "oom-memory-grows"
    assert [each.kind for each in stage.markers[1:]] == ([] if has_joined else ["note"])
    assert has_joined or f"#issuecomment-{stage.comments[0].id})" in stage.texts[1]


@pytest.mark.parametrize("fault", [Fault("PATCH", ""), Fault("POST", "/comments", takes_effect=True)])
async def test_a_failure_neither_loses_nor_doubles_the_short_reply(stage, github, fault):
    await stage.open()
    github.inject(replace(fault))
    with pytest.raises(Unavailable):
        await stage.say(GROWS)
    await stage.deliver(*stage.events[-1])
    assert [(each.kind, each.fix) for each in stage.markers] == [
        (kind, "stop-retaining-memory") for kind in ("answer", "note")
    ]


async def test_a_different_error_gets_its_own_comment_with_the_earlier_facts(stage):
    await stage.open(MISMATCH, title="cuda V9.0.176, pytorch 0.4.1")
    first = stage.texts[0]
    await stage.say(f"That fixed it, but now:\n{OOM}")
    await stage.say("12")
    await stage.say(f"Still:\n{OOM}")
    assert [each.error for each in stage.markers] == ["device-mismatch", "out-of-memory"]
    assert stage.texts[0] == first
    assert "| PyTorch | 0.4.1 | title |" in stage.texts[1] and "batch size 12: try" in stage.texts[1]


async def test_the_traceback_of_a_described_error_is_no_second_error(stage):
    await stage.open("I get a cuda oom in the first epoch")
    await stage.say(ASSERT)
    assert [each.error for each in stage.markers if each.kind == "answer"] == ["device-side-assert"]


async def test_a_new_error_counts_also_in_a_quote(stage):
    await stage.open()
    await stage.say(f"Now I get\n> Traceback (most recent call last):\n> {ASSERT}")
    assert len(stage.comments) == 2


async def test_repeats_chatter_and_bots_set_nothing_off(stage):
    await stage.open()
    theirs = f"Same here with batch size 99 on an RTX 3060:\n{ASSERT}"
    writes = stage.writes
    await stage.say(theirs, GUEST)
    await stage.say(theirs, Account("other[bot]", "Bot"))
    for quoted in (theirs, stage.texts[0]):
        await stage.say("".join(f"> {line}\n" for line in quoted.splitlines()) + "\nHm, I wonder.")
    await stage.say(f"Received.\n\nOn Mon, Jan 5, 2026 at 9:00 AM guest ***@***.***> wrote:\n{theirs}")
    await stage.say(f"收到\n\n---Original---\nFrom: ***@***.***>\n{theirs}")
    assert stage.writes == writes
    await stage.say("16")
    assert "batch size 16: try" in stage.texts[0] and "3060" not in stage.texts[0]


@pytest.mark.parametrize(("field", "value"), [("state", "closed"), ("locked", True)])
async def test_a_closed_or_locked_issue_is_not_followed(stage, field, value):
    await stage.open()
    writes, reply = stage.writes, stage.issue.add_comment("16")
    event = shapes.comment_event(stage.issue, reply)
    setattr(stage.issue, field, value)
    await stage.send("issue_comment", event)
    assert stage.writes == writes


@pytest.mark.parametrize(
    ("body", "user", "reason"),
    [
        ("Lower the batch size.", MAINTAINER, "a maintainer has answered"),
        ("Never mind, I figured it out.", REPORTER, "the reporter says that it is solved"),
        ("Lower the batch size.", GUEST, "diagnosed out-of-memory (oom-shortage)"),
    ],
)
async def test_what_was_said_before_the_job_ran_counts(stage, repository, body, user, reason):
    stage.issue = repository.open_issue("It crashes", OOM)
    stage.issue.add_comment(body, user)
    assert await stage.send("issues", shapes.issue_event(stage.issue)) == reason
    assert len(stage.comments) == (user == GUEST)


async def test_a_maintainers_request_for_the_error_and_their_own_report_are_no_answer(stage):
    await stage.open("It stops", user=MAINTAINER)
    stage.repository.roles[GUEST.login] = "admin"
    await stage.say("Please paste the log.", GUEST)
    await stage.say(OOM, MAINTAINER)
    assert len(stage.comments) == 1


async def test_an_old_error_is_left_alone_but_not_a_new_one_or_a_late_opened_event(stage, repository):
    long_ago = time.time() - 8 * DAY
    stage.issue = repository.open_issue("It crashes", OOM, created_at=long_ago)
    assert await stage.edit(f"{OOM}\nAny news?") == "the error has stood for over seven days"
    await stage.say(f"Still:\n{OOM}")
    await stage.say(ASSERT)
    assert [each.error for each in stage.markers] == ["device-side-assert"]
    await stage.open(created_at=long_ago)
    assert len(stage.comments) == 1


async def test_new_playbooks_alone_rewrite_nothing(stage):
    await stage.open()
    before = stage.texts
    await stage.push({".github/cuda-medic.yml": "playbooks: [{id: oom-shortage, summary: Reworded., ask: gpu}]"})
    await stage.edit(OOM)
    await stage.say("Any update?")
    assert stage.texts == before
    await stage.say("RTX 3090")
    assert stage.texts[0].startswith("**Reworded.**")


async def test_a_comment_of_the_first_release_is_updated_only_by_news(stage, github, repository):
    stage.issue, stage.repeats = repository.open_issue("It crashes", OOM), 0
    old = stage.issue.add_comment(with_marker("Old words", Marker("out-of-memory")), github.bot)
    await stage.say("Any update?")
    assert old.body.startswith("Old words")
    await stage.say("16")
    assert len(stage.comments) == 1 and "batch size 16: try" in old.body


@pytest.mark.parametrize("deletes_the_note", [False, True])
async def test_three_unasked_comments_are_all(stage, deletes_the_note):
    await stage.open()
    await stage.say(GROWS)
    if deletes_the_note:
        stage.issue.comments.remove(stage.comments[1])
    for error in (MISMATCH, ASSERT, NO_KERNEL):
        await stage.say(error)
    assert len(stage.github.calls("POST", "/comments")) == 3
    await stage.command()
    assert stage.markers[-1].error == "no-kernel-image"


@pytest.mark.parametrize("position", [0, 1])
async def test_a_deleted_answer_comes_back_only_when_asked_for(stage, position):
    await stage.open(MISMATCH)
    await stage.say(OOM)
    stage.issue.comments.remove(stage.comments[position])
    await stage.say("batch size 8")
    await stage.edit(f"{MISMATCH}\ntorch 2.1.0")
    assert len(stage.comments) == 1
    await stage.command()
    assert stage.markers[-1].error == "out-of-memory" and stage.markers[-1].command


async def test_an_edited_answer_is_never_overwritten(stage):
    await stage.open()
    edited = stage.comments[0].body = "See our FAQ first.\n\n" + stage.texts[0]
    await stage.say("16")
    await stage.command()
    assert stage.texts[0] == edited and "batch size 16: try" in stage.texts[1]


async def test_what_a_person_did_to_a_label_stands(stage):
    stage.configure(LABELS)
    await stage.open(f"{OOM}\nRTX 3090")
    stage.issue.remove_label("cuda", MAINTAINER)
    stage.issue.remove_label("needs-info", MAINTAINER)
    stage.issue.add_label("Needs-Info", MAINTAINER)
    await stage.say("16")
    await stage.command()
    assert stage.issue.labels == ["Needs-Info"]


async def test_solved_takes_the_label_off_and_leaves_the_comment(stage):
    stage.configure(LABELS)
    await stage.open()
    before = stage.texts
    await stage.say("Batch size 4 did the trick, thanks!")
    assert (stage.texts, stage.issue.labels) == (before, ["cuda"])


@pytest.mark.parametrize("seed", range(8))
async def test_a_backlog_ends_the_same_in_any_order(github, new_app, seed):
    stage = Stage(github, github.add_repository(), new_app())
    stage.configure(LABELS)
    stage.is_paused = True
    await stage.open(MISMATCH)
    await stage.say(f"Now:\n{OOM}")
    await stage.command("/diagnose off", GUEST)
    await stage.command("/diagnose off")
    await stage.say("batch size 16, RTX 3090")
    await stage.command()
    await stage.command("/diagnose help")
    for event in random.Random(seed).sample(stage.events * 2, 2 * len(stage.events)):
        await stage.deliver(*event)
    assert [(each.kind, each.error, each.folded) for each in stage.markers] == [
        ("answer", "out-of-memory", False),
        ("notice", "", False),
    ]
    assert "batch size 16: try" in stage.texts[0] and stage.issue.labels == ["cuda"]
    commands = [each for each in stage.issue.comments if each.body.startswith("/")]
    assert [[each.content for each in comment.reactions] for comment in commands] == [["confused"], *[["+1"]] * 3]
