"""Downloads, from two fake GitHubs on loopback. Only `github` is on the list of hosts, unless a test says otherwise."""

import logging

import pytest
from cuda_medic.attachments.limits import MIB, Limits
from cuda_medic.attachments.reader import AttachmentReader
from cuda_medic.reading.links import links_in

from tests.fake_github import FakeGitHub


@pytest.fixture
def uploads(github, caplog):
    caplog.set_level(logging.INFO, "cuda_medic")
    return github.uploads


@pytest.fixture
def elsewhere(app_key):
    with FakeGitHub(app_key.public_key()) as other:
        yield other.uploads


@pytest.fixture
def reader(uploads):
    return AttachmentReader([uploads.origin], Limits(log_bytes=MIB))


async def read(reader, *files, repository=1, seconds=60):
    reading = await reader.read(repository, links_in(" ".join(file.markdown for file in files)), seconds)
    return [each.passages[0].text for each in reading.attachments], reading.is_complete


async def test_a_redirect_is_followed_with_no_credential_and_no_cookie(uploads, reader, monkeypatch, tmp_path):
    (tmp_path / "netrc").write_text("default login somebody password secret")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    assert await read(reader, uploads.file("my log.txt", "text")) == (["text"], True)
    assert [{"Authorization", "Cookie"} & set(request.headers) for request in uploads.requests] == [set(), set()]


async def test_a_redirect_to_a_host_off_the_list_is_not_followed(uploads, elsewhere, reader, caplog):
    stored, file = elsewhere.file("a.log", "text"), uploads.file("a.log", "")
    file.stored_at, file.signature = stored.stored_at, stored.signature
    assert await read(reader, file) == ([], True)
    assert elsewhere.requests == []
    assert "CUDA_MEDIC_ATTACHMENT_HOSTS does not list" in caplog.text
    assert await read(AttachmentReader([uploads.origin, elsewhere.origin]), file) == (["text"], True)


async def test_a_link_to_a_host_off_the_list_is_not_fetched(elsewhere, reader):
    assert await read(reader, elsewhere.file("a.log", "text")) == ([], True)
    assert elsewhere.requests == []


@pytest.mark.parametrize(
    ("old", "new"), [("http://", "http://user:secret@"), ("http://", "https://"), (".1:", ".1:9x")]
)
async def test_an_address_has_to_be_of_just_the_listed_origin(uploads, reader, old, new):
    file = uploads.file("a.log", "text")
    file.markdown = file.markdown.replace(old, new)
    assert await read(reader, file) == ([], True)
    assert uploads.requests == []


async def test_redirects_without_end(uploads, reader, caplog):
    file = uploads.file("a.log", "text")
    uploads.signed = lambda upload: upload.url
    assert await read(reader, file) == ([], True)
    assert "redirected more than 4 times" in caplog.text


@pytest.mark.parametrize(
    ("details", "why"),
    [
        ({"is_private": True}, "private or gone: the host answered 404"),
        ({"content_type": "text/html"}, "answered with a page"),
        ({}, "larger than the limit of 1 MiB"),
        ({"tells_its_size": False}, "larger than the limit of 1 MiB"),
    ],
)
async def test_a_refused_file_spares_the_others_and_is_not_asked_for_again(uploads, reader, caplog, details, why):
    files = uploads.file("secret-name.log", "x" * (MIB + 1), **details), uploads.file("b.log", "text")
    assert await read(reader, *files) == (["text"], True)
    assert why in caplog.text
    assert "secret-name" not in caplog.text
    uploads.requests.clear()
    assert await read(reader, *files) == (["text"], True)
    assert uploads.requests == []


@pytest.mark.parametrize(("details", "seconds"), [({"status": 503}, 60), ({"status": 429}, 60), ({"hangs": True}, 0.2)])
async def test_a_passing_failure_is_tried_again_next_time(uploads, reader, details, seconds):
    file = uploads.file("a.log", "text", **details)
    assert await read(reader, file, seconds=seconds) == ([], False)
    file.status, file.hangs = 200, False
    assert await read(reader, file) == (["text"], True)


async def test_the_cache_is_bounded(uploads):
    reader = AttachmentReader([uploads.origin], Limits(cache_characters=25_000))
    files = [uploads.file("a.log", "x" * size) for size in (10_000, 10_000, 10_000, 30_000)]
    for file in [*files, *reversed(files)]:
        assert await read(reader, file) == ([file.data.decode()], True)
    assert [file.downloads for file in files] == [2, 1, 1, 2]


async def test_one_repository_gets_nothing_from_the_cache_of_another(uploads, reader):
    file = uploads.file("a.log", "text")
    assert await read(reader, file, repository=1) == (["text"], True)
    file.is_private = True
    assert await read(reader, file, repository=2) == ([], True)
