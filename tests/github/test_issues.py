import time

import aiohttp
import pytest
from cuda_medic.github import GitHubApp, Gone, NotFound, Refused, Unavailable

from tests.fake_github import Account, FakeGitHub, Fault


async def test_comments_come_from_every_page(client, github, cuda_issue):
    for number in range(250):
        cuda_issue.add_comment(str(number))
    assert [comment.body for comment in await client.comments()] == [str(number) for number in range(250)]
    assert len(github.calls("GET", "/comments")) == 3


async def test_an_endless_thread_is_given_up_at_its_limit(client, github, cuda_issue):
    for _ in range(250):
        cuda_issue.add_comment("x" * 65_000)
    with pytest.raises(Gone, match="more than 5,000,000 characters"):
        await client.comments()
    assert len(github.calls("GET", "/comments")) == 1


async def test_reactions_are_filtered_on_every_page(client, cuda_issue):
    for number in range(240):
        cuda_issue.add_reaction("eyes" if number % 2 else "heart", Account(f"user-{number}"))
    assert [reaction.content for reaction in await client.reactions("eyes")] == ["eyes"] * 120


async def test_an_issue_may_have_no_body_and_no_author(client, cuda_issue):
    cuda_issue.body = cuda_issue.user = None
    issue = await client.read()
    assert (issue.title, issue.body, issue.user) == ("Training stops", None, None)


async def test_a_renamed_repository_is_followed_for_reads_and_writes(client, repository, cuda_issue):
    repository.rename("lab/new-name")
    await client.post_comment("Hello")
    assert [comment.body for comment in await client.comments()] == ["Hello"]


async def test_a_transferred_issue_is_not_followed(client, github, repository, cuda_issue):
    moved = github.add_repository(installation=repository.installation).open_issue("Moved", "")
    cuda_issue.transferred_to = moved
    with pytest.raises(Gone, match="moved to another repository"):
        await client.post_comment("Hello")
    assert moved.comments == []


@pytest.mark.parametrize("change", ["locked", "deleted", "archived"])
async def test_an_issue_that_takes_no_comments_is_gone(client, repository, cuda_issue, change):
    setattr(repository if change == "archived" else cuda_issue, change, True)
    with pytest.raises(Gone, match=change):
        await client.post_comment("Hello")


async def test_an_unknown_issue_is_not_found(client, repository):
    repository.issues.clear()
    with pytest.raises(NotFound):
        await client.read()


async def test_a_missing_permission_is_named(client, repository):
    repository.installation.permissions["issues"] = "read"
    with pytest.raises(Refused, match="needs the permission issues=write"):
        await client.post_comment("Hello")


async def test_a_rejected_comment_is_refused(client):
    with pytest.raises(Refused, match="422 Validation Failed"):
        await client.post_comment("x" * 70_000)


@pytest.mark.parametrize(
    ("fault", "wait"),
    [
        ({"status": 502}, 0),
        ({"status": 520}, 0),
        ({"status": 500, "body": {"message": "Server Error"}}, 0),
        ({"disconnect": True}, 0),
        ({"status": 200, "body": "<html>Sign in to the proxy</html>"}, 0),
        ({"status": 200, "body": {"unexpected": True}}, 0),
        ({"status": 422, "body": {"errors": [{"message": "was submitted too quickly"}]}}, 0),
        ({"status": 429}, 60),
        ({"status": 403, "body": {"message": "You have exceeded a secondary rate limit."}}, 60),
        ({"status": 403, "body": {"message": "Slow down"}, "headers": {"Retry-After": "17"}}, 17),
    ],
)
async def test_a_passing_failure_says_how_long_to_wait(client, github, cuda_issue, fault, wait):
    github.inject(Fault("POST", "/comments", **fault))
    with pytest.raises(Unavailable) as caught:
        await client.post_comment("Hello")
    assert caught.value.retry_after == wait
    assert cuda_issue.comments == []


async def test_the_primary_rate_limit_lasts_until_its_reset(client, repository):
    repository.installation.rate_remaining, repository.installation.rate_reset = 1, time.time() + 1800
    await client.read()
    with pytest.raises(Unavailable, match="rate limit exceeded") as caught:
        await client.read()
    assert 1000 < caught.value.retry_after <= 1800


async def test_a_reply_that_never_comes_is_a_passing_failure(github, private_key, ref):
    github.inject(Fault("GET", "/app", hang=True))
    async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=0.1)) as session:
        with pytest.raises(Unavailable, match="timed out"):
            await GitHubApp(session, github.url, str(github.app_id), private_key).issue(1, ref)


@pytest.mark.parametrize("by", ["link", "redirect"])
async def test_the_token_goes_to_no_other_server(client, github, repository, by):
    with FakeGitHub(github.public_key) as elsewhere:
        address = f"{elsewhere.url}/repositories/{repository.id}/issues/1/comments"
        headers = {"Link": f'<{address}>; rel="next"', "Location": address}
        github.inject(Fault("GET", "/comments", status=200 if by == "link" else 301, body=[], headers=headers))
        with pytest.raises(Refused, match="not sending credentials"):
            await client.comments()
        assert elsewhere.exchanges == []


async def test_a_redirect_to_a_sign_in_page_is_not_taken_for_a_transfer(client, github):
    github.inject(Fault("GET", "/issues/1", status=302, headers={"Location": "/login"}))
    with pytest.raises(Refused, match=r"redirected to .*/login"):
        await client.read()
