import pytest
from cuda_medic.github import GitHubApp, IssueRef, TokenAccess, Unavailable, open_session
from cuda_medic.triage import triage
from cuda_medic.triage.marker import find_marker, hash_of

from tests.fake_github import ACTIONS_BOT, Account, Fault

MARKED = "An answer\n\n<!-- cuda-medic v1 error=out-of-memory hash=0 -->"


@pytest.fixture
async def run(github, private_key, repository, cuda_issue):
    """Triages `cuda_issue` as the App, or with a token of the given account."""
    ref = IssueRef(repository_id=repository.id, repository=repository.full_name, number=cuda_issue.number)
    async with open_session() as session:
        app = GitHubApp(session, github.url, str(github.app_id), private_key)

        async def run(account=None):
            if account is None:
                return await triage(await app.issue(repository.installation.id, ref))
            token = github.issue_token(account, repository.installation)
            return await triage(await TokenAccess(session, github.url, token).issue(ref))

        yield run


def writes(github):
    return [each.path.rpartition("/")[2] for each in github.calls("POST") if "/issues/" in each.path]


async def test_an_error_gets_a_marked_comment_and_then_a_reaction(run, github, cuda_issue):
    await run()
    [comment] = cuda_issue.comments
    marker = find_marker(comment.body)
    assert (marker.error, marker.hash, marker.command) == ("out-of-memory", hash_of(comment.body), None)
    assert [(each.content, each.user) for each in cuda_issue.reactions] == [("eyes", github.bot)]
    assert writes(github) == ["comments", "reactions"]


async def test_an_issue_without_an_error_costs_one_request(run, github, cuda_issue):
    cuda_issue.title, cuda_issue.body = "Typo in the README", None
    await run()
    github.exchanges.clear()
    assert (await run()).reason == "no CUDA error to answer"
    assert [each.method for each in github.exchanges] == ["GET"]


@pytest.mark.parametrize(
    ("field", "value", "reason"),
    [
        ("is_pull_request", True, "it is a pull request"),
        ("user", Account("nightly[bot]", "Bot"), "a bot opened it"),
        ("locked", True, "it is locked"),
        ("state", "closed", "it is closed"),
    ],
)
async def test_some_issues_are_left_alone(run, github, cuda_issue, field, value, reason):
    setattr(cuda_issue, field, value)
    assert (await run()).reason == reason
    assert writes(github) == []


async def test_the_issue_of_a_deleted_account_is_answered(run, cuda_issue):
    cuda_issue.user = None
    await run()
    assert len(cuda_issue.comments) == 1


async def test_only_the_reporters_replies_add_to_the_report(run, github, cuda_issue):
    error, cuda_issue.body = cuda_issue.body, "It stops after a minute."
    cuda_issue.add_comment(error, Account("bystander"))
    cuda_issue.add_comment(error, None)
    await run()
    assert writes(github) == []
    cuda_issue.add_comment(error)
    await run()
    assert writes(github) == ["comments", "reactions"]


@pytest.mark.parametrize("account", [None, ACTIONS_BOT, Account("maintainer")])
async def test_a_second_run_writes_nothing(run, github, account):
    await run(account)
    assert (await run(account)).reason == "already answered"
    assert writes(github) == ["comments", "reactions"]


@pytest.mark.parametrize(("first", "second"), [(None, ACTIONS_BOT), (ACTIONS_BOT, None)])
async def test_the_app_and_the_action_know_each_others_comments(run, cuda_issue, first, second):
    await run(first)
    await run(second)
    assert len(cuda_issue.comments) == 1


async def test_its_comment_is_found_on_a_later_page(run, github, cuda_issue):
    for _ in range(230):
        cuda_issue.add_comment("Same here", Account("bystander"))
    cuda_issue.add_comment(MARKED, github.bot)
    await run()
    assert writes(github) == ["reactions"]


@pytest.mark.parametrize(
    ("body", "author"),
    [(MARKED, Account("reporter")), (MARKED, Account("other[bot]", "Bot")), (MARKED, None), ("Hi!", ACTIONS_BOT)],
)
async def test_it_takes_both_the_marker_and_the_author(run, github, cuda_issue, body, author):
    cuda_issue.add_comment(body, author)
    cuda_issue.add_reaction("eyes", Account("bystander"))
    await run()
    assert writes(github) == ["comments", "reactions"]


async def test_it_looks_before_posting_even_if_the_issue_counts_no_comments(run, github, cuda_issue):
    cuda_issue.add_comment(MARKED, github.bot)
    cuda_issue.stale_comment_count = 0
    await run()
    assert len(cuda_issue.comments) == 1


async def test_a_post_whose_reply_was_lost_is_not_repeated(run, github, cuda_issue):
    github.inject(Fault("POST", "/comments", takes_effect=True, disconnect=True))
    with pytest.raises(Unavailable):
        await run()
    await run()
    assert writes(github) == ["comments", "reactions"]


async def test_a_deleted_answer_is_not_posted_again(run, cuda_issue):
    await run()
    cuda_issue.comments.clear()
    assert (await run()).reason == "the answer was deleted"
    assert cuda_issue.comments == []
