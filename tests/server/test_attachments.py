"""From a delivery to the real process, to a comment on what only an attachment shows."""

from tests.attachments.archives import zipped
from tests.attachments.screenshots import STYLES, needs_ocr, render

ERROR = "RuntimeError: CUDA error: an illegal memory access was encountered"


def test_only_the_listed_hosts_are_asked(start_server, github, shared_github, repository):
    server, archive = start_server(), zipped({"logs/rank0.log": f"start\n{ERROR}".encode("utf-16")})

    def answers(server, upload):
        issue = repository.open_issue("It stops", upload.markdown)
        server.result_of(server.announce(issue))
        return [comment.body for comment in issue.comments]

    assert "line 2 of `logs.zip/logs/rank0.log`" in answers(server, github.uploads.file("logs.zip", archive))[0]

    stored, redirected = shared_github.uploads.file("logs.zip", archive), github.uploads.file("logs.zip", b"")
    redirected.stored_at, redirected.signature = stored.stored_at, stored.signature
    assert (answers(server, redirected), stored.downloads) == ([], 0)
    assert "CUDA_MEDIC_ATTACHMENT_HOSTS does not list" in server.log
    assert stored.signature not in server.log

    server.stop()
    both = f"{github.uploads.origin},{shared_github.uploads.origin}"
    assert answers(start_server(CUDA_MEDIC_ATTACHMENT_HOSTS=both), redirected)


@needs_ocr
def test_a_screenshot_is_answered(shared_server, shared_github):
    image = shared_github.uploads.image(render(f"    loss.backward()\n{ERROR}", STYLES["dark"]), is_private=True)
    issue = shared_github.add_repository().open_issue("It stops", f"What is this?\n\n{image.markdown}")
    shared_server.result_of(shared_server.announce(issue))
    [comment] = issue.comments
    assert "error=illegal-memory-access" in comment.body
    assert "I read the error from your screenshot" in comment.body
