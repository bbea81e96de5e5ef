import asyncio

import pytest
from cuda_medic.github import GitHubApp, Gone, IssueRef, NotFound, Refused, TokenAccess

from tests.fake_github import ACTIONS_BOT, Account


async def test_the_app_learns_its_own_name_once(app, github, repository, ref):
    clients = [await app.issue(repository.installation.id, ref) for _ in range(2)]
    assert [client.identity.login for client in clients] == ["medic-under-test[bot]"] * 2
    assert len(github.calls("GET", "/app")) == 1


async def test_requests_at_the_same_time_share_one_token(client, github):
    await asyncio.gather(*(client.read() for _ in range(10)))
    assert len(github.tokens) == 1


async def test_each_installation_has_its_own_token(app, client, github):
    other = github.add_repository()
    other.open_issue("Elsewhere", "")
    await client.read()
    ref = IssueRef(repository_id=other.id, repository=other.full_name, number=1)
    assert (await (await app.issue(other.installation.id, ref)).read()).title == "Elsewhere"
    assert len(github.tokens) == 2


async def test_a_token_is_renewed_before_it_ends(client, github):
    github.token_lifetime = 200
    await client.read()
    await client.read()
    assert len(github.tokens) == 2
    assert 401 not in [exchange.status for exchange in github.exchanges]


async def test_a_token_that_ends_early_is_replaced_and_the_write_made_once(client, github, cuda_issue):
    await client.read()
    github.expire_tokens()
    await client.post_comment("Hello")
    assert [comment.body for comment in cuda_issue.comments] == ["Hello"]


async def test_a_wrong_key_is_refused(session, github, wrong_private_key, ref):
    with pytest.raises(Refused, match="401 A JSON web token could not be decoded"):
        await GitHubApp(session, github.url, str(github.app_id), wrong_private_key).issue(1, ref)


async def test_a_wrong_app_id_is_not_taken_for_an_uninstall(session, github, private_key, ref):
    with pytest.raises(Refused, match="check the App's id"):
        await GitHubApp(session, github.url, "1", private_key).issue(1, ref)


@pytest.mark.parametrize(("change", "error"), [("deleted", NotFound), ("suspended", Gone)])
async def test_an_installation_that_ended_is_gone(client, repository, change, error):
    await client.read()
    setattr(repository.installation, change, True)
    with pytest.raises(error):
        await client.read()


@pytest.mark.parametrize("account", [ACTIONS_BOT, Account("maintainer")])
async def test_a_token_knows_whose_it_is(session, github, repository, ref, account):
    token = github.issue_token(account, repository.installation)
    assert (await TokenAccess(session, github.url, token).issue(ref)).identity.login == account.login


async def test_a_bad_token_is_refused(session, github, ref):
    with pytest.raises(Refused, match="401 Bad credentials"):
        await TokenAccess(session, github.url, "unknown").issue(ref)


async def test_a_token_at_a_wrong_address_is_refused(session, github, ref):
    with pytest.raises(Refused, match="check the API's address"):
        await TokenAccess(session, github.url + "/wrong", "unknown").issue(ref)
