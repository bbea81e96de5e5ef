"""The endpoints that list a whole repository's issues and comments."""

from aiohttp import web

from tests.fake_github import shapes
from tests.fake_github.replies import Rejection, page
from tests.fake_github.state import Account

_REPOSITORY = "/repos/{owner}/{repo}"
_LINKS = (
    "archive assignees blobs branches clone collaborators comments commits compare contents contributors deployments "
    "downloads events forks git git_commits git_refs git_tags hooks html issue_comment issue_events issues keys labels "
    "languages merges milestones notifications pulls releases ssh stargazers statuses subscribers subscription svn "
    "tags teams trees"
)
_COUNTS = (
    "forks forks_count network_count open_issues open_issues_count size stargazers_count subscribers_count watchers "
    "watchers_count"
)
_FLAGS = "archived disabled fork has_discussions has_issues has_pages has_projects has_wiki private"


class HistoryEndpoints:
    def __init__(self, find_token, find_repository):
        self._find = lambda request: find_repository(request, find_token(request))
        self.last_page_of_comments = 300
        """GitHub refuses to go deeper into this list."""
        self.operations = {
            ("GET", _REPOSITORY): self.get_repository,
            ("GET", _REPOSITORY + "/issues"): self.list_issues,
            ("GET", _REPOSITORY + "/issues/comments"): self.list_comments,
        }

    async def get_repository(self, request):
        repository = self._find(request)
        owner, _, name = repository.full_name.partition("/")
        return web.json_response(
            {
                **{f"{link}_url": str(request.url) for link in _LINKS.split()},
                **dict.fromkeys(_COUNTS.split(), 0),
                **dict.fromkeys(_FLAGS.split(), False),
                **dict.fromkeys(("description", "homepage", "language", "license", "mirror_url")),
                **dict.fromkeys(("created_at", "updated_at", "pushed_at"), shapes.timestamp(0)),
                "id": repository.id,
                "node_id": "node",
                "url": str(request.url),
                "name": name,
                "full_name": repository.full_name,
                "owner": shapes.user(Account(owner)),
                "default_branch": "main",
            }
        )

    async def list_issues(self, request):
        repository, state = self._find(request), request.query.get("state", "open")
        issues = [shapes.issue(each) for each in reversed(repository.issues.values()) if state in ("all", each.state)]
        return page(request, issues, _path_by_id(request, repository, "/issues"))

    async def list_comments(self, request):
        repository = self._find(request)
        if int(request.query.get("page", 1)) > self.last_page_of_comments:
            raise Rejection(422, "Pagination is limited for this resource.")
        comments = [
            shapes.comment(comment)
            | {"issue_url": f"{request.url.parent}/{issue.number}", "updated_at": shapes.timestamp(comment.created_at)}
            for issue in repository.issues.values()
            for comment in issue.comments
        ]
        wanted = [each for each in comments if each["updated_at"] >= request.query.get("since", "")]
        wanted.sort(key=lambda each: each["updated_at"], reverse=request.query.get("direction") != "asc")
        return page(request, wanted, _path_by_id(request, repository, "/issues/comments"))


def _path_by_id(request, repository, rest):
    return f"{request.path.partition('/repos')[0]}/repositories/{repository.id}{rest}"
