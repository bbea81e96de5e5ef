"""Attachments in whole conversations. The only listed host is the fake itself."""

import gzip

import pytest
from cuda_medic.attachments import ocr
from cuda_medic.attachments.limits import MIB, Limits
from cuda_medic.attachments.reader import AttachmentReader

from tests.attachments.screenshots import needs_ocr, render
from tests.fake_github import Fault
from tests.triage.stage import ASSERT, GUEST, MISMATCH, OOM

PATIENT = {"download_seconds": 120, "download_seconds_with_an_answer": 120, "ocr_seconds": 300}
PNG = b"\x89PNG\r\n\x1a\n"


@pytest.fixture
def uploads(github, stage):
    stage.reader = new_reader(github.uploads)
    return github.uploads


def new_reader(uploads, **limits):
    return AttachmentReader([uploads.origin], Limits(**PATIENT | limits))


async def test_a_log_is_answered_and_fetched_once_for_the_whole_conversation(stage, uploads):
    log = uploads.file("train.log", OOM)
    await stage.open(f"See {log.markdown}")
    assert "line 5 of `train.log`" in stage.texts[0]
    await stage.say("16")
    assert "Lower batch size 16" in stage.texts[0]
    assert log.downloads == 1


async def test_a_log_in_a_reply_answers_the_questions_and_another_error_gets_its_own_comment(stage, uploads):
    await stage.open(OOM)
    await stage.say(uploads.file("args.txt", "batch_size: 64").markdown)
    assert "| Batch size | 64 | `args.txt`, line 1 |" in stage.texts[0]
    await stage.say(f"Now this: {uploads.file('second.log', MISMATCH).markdown}")
    assert [marker.error for marker in stage.markers] == ["out-of-memory", "device-mismatch"]


async def test_other_people_s_files_are_read_only_when_a_command_points_at_them(stage, uploads):
    await stage.open(OOM)
    log = uploads.file("mine.log", ASSERT)
    theirs = await stage.say(f"Same here {log.markdown}", GUEST)
    await stage.say(f"> Same here {log.markdown}\n\nMy batch size is 8.")
    assert log.downloads == 0
    await stage.command(f"/diagnose https://github.example/a/b/issues/1#issuecomment-{theirs.id}")
    assert [marker.error for marker in stage.markers] == ["out-of-memory", "device-side-assert"]


@pytest.mark.parametrize("config", ["attachments: false", "mode: off", "mode: command", "ignore: {authors: reporter}"])
async def test_nothing_is_fetched_where_the_repository_does_not_want_it(stage, uploads, config):
    await stage.open("A first issue, so that the config is cached.")
    stage.configure(config)
    await stage.open(uploads.file("train.log", OOM).markdown + uploads.image(PNG).markdown)
    assert (uploads.requests, stage.texts) == ([], [])


async def test_nothing_is_fetched_for_a_proposal(stage, uploads):
    await stage.open(uploads.file("plan.txt", OOM).markdown, "[Feature] A progress bar")
    assert (uploads.requests, stage.texts) == ([], [])


async def test_an_issue_without_attachments_costs_no_further_request(stage, uploads, github):
    async def requests_for_an_issue():
        github.exchanges.clear()
        await stage.open(f"{OOM}\nAs in https://github.example/lab/project/blob/main/notes.txt")
        return [(each.method, each.operation) for each in github.exchanges]

    stage.repeats = 0
    await requests_for_an_issue()
    with_a_reader = await requests_for_an_issue()
    stage.reader = None
    assert await requests_for_an_issue() == with_a_reader


async def test_only_so_many_files_are_read_the_first_and_the_latest(stage, uploads):
    logs = [uploads.file(f"{number}.log", "step") for number in range(8)]
    await stage.open(" ".join(log.markdown for log in logs))
    assert [log.downloads for log in logs] == [1, 1, 1, 0, 0, 0, 1, 1]


@pytest.mark.parametrize("details", [{"hangs": True}, {"status": 503}, {"is_private": True}, {}], ids=str)
async def test_the_answer_from_the_text_goes_out_whatever_becomes_of_a_file(stage, uploads, details):
    stage.reader = new_reader(uploads, download_seconds_with_an_answer=0.5, download_seconds=3600, unpacked_bytes=MIB)
    stage.repeats = 0
    await stage.open(OOM + uploads.file("huge.log.gz", gzip.compress(b"a" * 2 * MIB), **details).markdown)
    assert stage.markers[0].error == "out-of-memory"
    assert "I could not read `huge.log.gz`" in stage.texts[0]


async def test_a_file_that_is_away_for_a_while_changes_no_answer_that_rests_on_it(stage, uploads):
    log = uploads.file("train.log", OOM)
    await stage.open(log.markdown, "CUDA error")
    first = stage.texts
    log.status, stage.reader = 503, new_reader(uploads)
    await stage.edit(f"On my RTX 3090: {log.markdown}")
    assert stage.texts == first
    log.status = 200
    await stage.say("Any idea?")
    assert "RTX 3090" in stage.texts[0]
    assert "line 5 of `train.log`" in stage.texts[0]


async def test_a_file_that_failed_at_first_is_read_at_the_next_event(stage, uploads):
    log = uploads.file("train.log", OOM, status=503)
    await stage.open(log.markdown, "CUDA error")
    assert stage.markers[0].playbook == "paste-the-text"
    log.status = 200
    await stage.say("Any idea?")
    assert stage.markers[0].error == "out-of-memory"


async def test_a_private_log_is_asked_for_as_text_and_the_paste_is_answered(stage, uploads):
    await stage.open(uploads.file("train.log", OOM, is_private=True).markdown, "CUDA error")
    assert stage.texts[0].startswith("**I could not read `train.log`.**")
    await stage.say(OOM)
    assert stage.markers[0].error == "out-of-memory"


async def test_a_screenshot_is_left_alone_where_the_text_or_a_log_settles_it(stage, uploads):
    image = uploads.image(PNG)
    await stage.open(OOM + image.markdown)
    await stage.open(uploads.file("train.log", OOM).markdown + image.markdown)
    assert (stage.markers[0].error, image.downloads) == ("out-of-memory", 0)


async def test_without_the_extra_a_picture_is_asked_for_as_text(stage, uploads, monkeypatch):
    monkeypatch.setattr(ocr, "is_installed", lambda: False)
    await stage.open(uploads.image(PNG).markdown, "The button is too small")
    assert stage.texts == []
    await stage.open(uploads.image(PNG).markdown, "CUDA error when I train")
    assert stage.texts[0].startswith("**I could not read your screenshot.**")
    assert uploads.requests == []


@needs_ocr
async def test_a_private_screenshot_in_a_reply_is_read_through_its_signed_address(stage, uploads):
    await stage.open("I get a CUDA error.", "CUDA error")
    image = uploads.image(render(ASSERT), is_private=True)
    await stage.say(image.markdown)
    assert stage.markers[0].error == "device-side-assert"
    assert image.downloads == 1


@needs_ocr
@pytest.mark.parametrize("is_private", [True, False], ids=["no signed address", "damaged"])
async def test_a_screenshot_that_cannot_be_read_is_asked_for_as_text(stage, uploads, github, is_private):
    stage.repeats, image = 0, uploads.image(PNG, is_private=is_private)
    await stage.open("I get an error.")
    reply = stage.issue.add_comment(f"It is a CUDA error: {image.markdown}")
    github.inject(Fault("GET", f"/issues/comments/{reply.id}"))
    await stage.edit("I get an error. See below.")
    assert stage.texts[0].startswith("**I could not read your screenshot.**")
    assert image.downloads == (0 if is_private else 1)
