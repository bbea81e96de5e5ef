"""The REST endpoints that the bot uses, each with GitHub's authentication and refusals."""

import time

import jwt
from aiohttp import web

from tests.fake_github import shapes
from tests.fake_github.replies import Rejection, moved, page
from tests.fake_github.repository_endpoints import RepositoryEndpoints

# Like Enterprise Server, so that code which drops the base address's path fails.
PREFIX = "/api/v3"
INSTALLATION = web.RequestKey("installation", object)
_ISSUE = "/repos/{owner}/{repo}/issues/{issue_number}"
_COMMENT = "/repos/{owner}/{repo}/issues/comments/{comment_id}"


class Endpoints:
    def __init__(self, github):
        self.github = github
        # Keyed as in GitHub's OpenAPI description.
        self.operations = {
            ("POST", "/app/installations/{installation_id}/access_tokens"): self.create_token,
            ("GET", "/user"): self.get_user,
            ("GET", _ISSUE): self.get_issue,
            ("GET", _ISSUE + "/comments"): self.list_comments,
            ("POST", _ISSUE + "/comments"): self.create_comment,
            ("GET", _ISSUE + "/reactions"): self.list_reactions,
            ("POST", _ISSUE + "/reactions"): self.create_reaction,
            ("GET", _COMMENT): self.get_comment,
            ("PATCH", _COMMENT): self.update_comment,
            ("GET", _COMMENT + "/reactions"): self.list_reactions,
            ("POST", _COMMENT + "/reactions"): self.create_reaction,
            ("GET", _ISSUE + "/events"): self.list_events,
            ("POST", _ISSUE + "/labels"): self.add_labels,
            ("DELETE", _ISSUE + "/labels/{name}"): self.remove_label,
            **RepositoryEndpoints(github, self._token, self._repository).operations,
        }

    async def create_token(self, request):
        self._verify_jwt(request)
        installations = {each.installation.id: each.installation for each in self.github.repositories}
        installation = installations.get(int(request.match_info["installation_id"]))
        if installation is None or installation.deleted:
            raise Rejection(404, "Not Found")
        if installation.suspended:
            raise Rejection(403, "This installation has been suspended")
        token = self.github.issue_token(self.github.bot, installation)
        expires_at = shapes.timestamp(self.github.tokens[token].expires_at)
        body = {"token": token, "expires_at": expires_at, "permissions": installation.permissions}
        return web.json_response(body, status=201)

    async def get_user(self, request):
        account = self._token(request).account
        if account.type == "Bot":
            raise Rejection(403, "Resource not accessible by integration")
        counts = dict.fromkeys(("public_repos", "public_gists", "followers", "following"), 0)
        profile = dict.fromkeys(("name", "company", "blog", "location", "email", "hireable", "bio"))
        times = dict.fromkeys(("created_at", "updated_at"), shapes.timestamp(0))
        return web.json_response({**shapes.user(account), **counts, **profile, **times, "user_view_type": "public"})

    async def get_issue(self, request):
        issue, _ = self._issue(request)
        return web.json_response(shapes.issue(issue) | self.github.uploads.rendered(request, issue.body))

    async def get_comment(self, request):
        comment, _ = self._issue_or_comment(request)
        return web.json_response(shapes.comment(comment) | self.github.uploads.rendered(request, comment.body))

    async def list_comments(self, request):
        issue, _ = self._issue(request)
        return page(request, [shapes.comment(each) for each in issue.comments], _path_by_id(issue, "/comments"))

    async def create_comment(self, request):
        issue, account = self._issue(request)
        if issue.locked:
            raise Rejection(403, "Unable to create comment because issue is locked.")
        return web.json_response(shapes.comment(issue.add_comment(await _body(request), account)), status=201)

    async def update_comment(self, request):
        comment, _ = self._issue_or_comment(request)
        comment.body = await _body(request)
        return web.json_response(shapes.comment(comment))

    async def list_events(self, request):
        issue, _ = self._issue(request)
        return page(request, [shapes.label_event(each) for each in issue.events], _path_by_id(issue, "/events"))

    async def add_labels(self, request):
        issue, account = self._issue(request)
        for name in (await request.json())["labels"]:
            issue.add_label(name, account)
        return web.json_response([shapes.label(name) for name in issue.labels])

    async def remove_label(self, request):
        issue, account = self._issue(request)
        name = next((each for each in issue.labels if each.lower() == request.match_info["name"].lower()), None)
        if name is None:
            raise Rejection(404, "Label does not exist")
        issue.remove_label(name, account)
        return web.json_response([shapes.label(name) for name in issue.labels])

    async def list_reactions(self, request):
        subject, _ = self._issue_or_comment(request)
        wanted = [each for each in subject.reactions if request.query.get("content", each.content) == each.content]
        return page(request, [shapes.reaction(each) for each in wanted], request.path)

    async def create_reaction(self, request):
        subject, account = self._issue_or_comment(request)
        content = (await request.json()).get("content")
        if content not in shapes.REACTIONS:
            raise Rejection(422, "Validation Failed", errors=[{"code": "invalid", "field": "content"}])
        for each in subject.reactions:
            if (each.content, each.user) == (content, account):
                return web.json_response(shapes.reaction(each))
        return web.json_response(shapes.reaction(subject.add_reaction(content, account)), status=201)

    def _verify_jwt(self, request):
        try:
            claims = jwt.decode(
                _credential(request, "bearer"),
                self.github.public_key,
                algorithms=["RS256"],
                options={"require": ["iat", "exp", "iss"]},
            )
        except jwt.InvalidTokenError:
            raise Rejection(401, "A JSON web token could not be decoded") from None
        if claims["exp"] > time.time() + 600:
            raise Rejection(401, "'Expiration time' claim ('exp') is too far in the future")
        if claims["iss"] != str(self.github.app_id):
            raise Rejection(404, "Integration not found")

    def _token(self, request):
        token = self.github.tokens.get(_credential(request, "bearer", "token"))
        if token is None or token.expires_at <= time.time() or token.installation.deleted:
            raise Rejection(401, "Bad credentials")
        installation = request[INSTALLATION] = token.installation
        if installation.suspended:
            raise Rejection(403, "This installation has been suspended")
        if installation.rate_reset <= time.time():
            installation.rate_remaining, installation.rate_reset = 5000, time.time() + 3600
        if installation.rate_remaining == 0:
            raise Rejection(403, f"API rate limit exceeded for installation ID {installation.id}.")
        return token

    def _issue_or_comment(self, request):
        if "comment_id" not in request.match_info:
            return self._issue(request)
        for issue in self._repository(request, self._token(request)).issues.values():
            for comment in issue.comments:
                if str(comment.id) == request.match_info["comment_id"]:
                    return comment, self._issue(request, issue.number)[1]
        raise Rejection(404, "Not Found")

    def _issue(self, request, number=None):
        """The issue that the request names and the account that asks, if GitHub would let it through."""
        token, names = self._token(request), request.match_info
        repository = self._repository(request, token)
        issue = repository.issues.get(number or int(names["issue_number"]))
        if issue is None:
            raise Rejection(404, "Not Found")
        if issue.deleted:
            raise Rejection(410, "This issue was deleted")
        if issue.transferred_to:
            raise moved(
                request, _path_by_id(issue.transferred_to, request.path.partition(f"/issues/{issue.number}")[2])
            )
        if request.method != "GET" and token.installation.permissions.get("issues") != "write":
            needed = {"X-Accepted-GitHub-Permissions": "issues=write"}
            raise Rejection(403, "Resource not accessible by integration", needed)
        if request.method != "GET" and repository.archived:
            raise Rejection(403, "Repository was archived so is read-only.")
        return issue, token.account

    def _repository(self, request, token):
        names = request.match_info
        name = f"{names.get('owner')}/{names.get('repo')}"
        for repository in self.github.repositories:
            if repository.installation is not token.installation:
                continue
            if name == repository.full_name or names.get("repository_id") == str(repository.id):
                return repository
            if name in repository.former_names:
                raise moved(request, request.path.replace(f"/repos/{name}", f"/repositories/{repository.id}"))
        raise Rejection(404, "Not Found")


async def _body(request):
    body = (await request.json()).get("body")
    if not body or len(body) > 65536:
        problem = "Body is too long (maximum is 65536 characters)" if body else "Body cannot be blank"
        raise Rejection(422, "Validation Failed", errors=[{"code": "unprocessable", "message": problem}])
    return body


def _path_by_id(issue, rest):
    return f"{PREFIX}/repositories/{issue.repository.id}/issues/{issue.number}{rest}"


def _credential(request, *schemes):
    scheme, _, value = request.headers.get("Authorization", "").partition(" ")
    return value if scheme.lower() in schemes else ""
