"""The endpoints about a repository as a whole: files, roles, search and check runs."""

import re

from aiohttp import web

from tests.fake_github import shapes
from tests.fake_github.replies import Rejection
from tests.fake_github.state import Account, CheckRun

_REPOSITORY = "/repos/{owner}/{repo}"


class RepositoryEndpoints:
    def __init__(self, github, find_token, find_repository):
        self._github, self._token, self._find = github, find_token, find_repository
        self.operations = {
            ("GET", _REPOSITORY + "/contents/{path}"): self.get_content,
            ("GET", _REPOSITORY + "/commits"): self.list_commits,
            ("GET", _REPOSITORY + "/git/trees/{tree_sha}"): self.get_tree,
            ("GET", _REPOSITORY + "/collaborators/{username}/permission"): self.get_permission,
            ("GET", _REPOSITORY + "/commits/{ref}/check-runs"): self.list_check_runs,
            ("POST", _REPOSITORY + "/check-runs"): self.create_check_run,
            ("PATCH", _REPOSITORY + "/check-runs/{check_run_id}"): self.update_check_run,
            ("GET", "/search/issues"): self.search_issues,
        }

    async def get_content(self, request):
        path = request.match_info["path"]
        files = _commit(self._repository(request, "contents"), request.query.get("ref")).files
        if path in files:
            return web.json_response(shapes.file(path, files))
        names = {each.removeprefix(f"{path}/").partition("/")[0] for each in files if each.startswith(f"{path}/")}
        if not names:
            raise Rejection(404, "Not Found")
        return web.json_response([shapes.entry(f"{path}/{name}", files) for name in sorted(names)])

    async def list_commits(self, request):
        repository = self._repository(request, "contents")
        if repository.head is None:
            raise Rejection(409, "Git Repository is empty.")
        commits = [shapes.commit(each) for each in reversed(repository.commits) if each.branch == "main"]
        return web.json_response(commits[: int(request.query.get("per_page", 30))])

    async def get_tree(self, request):
        repository = self._repository(request, "contents")
        return web.json_response(shapes.tree(_commit(repository, request.match_info["tree_sha"])))

    async def get_permission(self, request):
        login = request.match_info["username"]
        role = self._repository(request, "metadata").roles.get(login, "read")
        return web.json_response(shapes.permission(Account(login), role))

    async def list_check_runs(self, request):
        wanted = (request.match_info["ref"], request.query["check_name"])
        runs = [each for each in self._repository(request, "checks").check_runs if (each.head_sha, each.name) == wanted]
        return web.json_response({"total_count": len(runs), "check_runs": [shapes.check_run(each) for each in runs]})

    async def create_check_run(self, request):
        repository, sent = self._repository(request, "checks"), await request.json()
        title, summary = sent["output"]["title"], sent["output"]["summary"]
        run = CheckRun(sent["name"], sent["head_sha"], sent["conclusion"], title, summary, _annotations(sent))
        repository.check_runs.append(run)
        return web.json_response(shapes.check_run(run), status=201)

    async def update_check_run(self, request):
        runs = {str(each.id): each for each in self._repository(request, "checks").check_runs}
        run = runs[request.match_info["check_run_id"]]
        run.annotations += _annotations(await request.json())
        return web.json_response(shapes.check_run(run))

    async def search_issues(self, request):
        installation, query = self._token(request).installation, request.query["q"]
        form = re.fullmatch(r'repo:(\S+) is:issue((?: "\w+")+)', query)
        visible = {each.full_name: each for each in self._github.repositories if each.installation is installation}
        if not form or form[1] not in visible or len(form[2]) > 256:
            raise Rejection(422, "Validation Failed", errors=[{"code": "invalid", "field": "q"}])
        words = set(re.findall(r"\w+", form[2].lower()))
        items = [
            {**shapes.issue(issue), "score": 1}
            for issue in visible[form[1]].issues.values()
            if not issue.is_pull_request and words <= set(re.findall(r"\w+", f"{issue.title} {issue.body}".lower()))
        ]
        shown = items[: int(request.query.get("per_page", 30))]
        found = {"total_count": len(items), "incomplete_results": False, "search_type": "lexical", "items": shown}
        return web.json_response(found)

    def _repository(self, request, permission):
        token = self._token(request)
        repository = self._find(request, token)
        needed = "read" if request.method == "GET" else "write"
        if token.installation.permissions.get(permission) not in (needed, "write"):
            header = {"X-Accepted-GitHub-Permissions": f"{permission}={needed}"}
            raise Rejection(403, "Resource not accessible by integration", header)
        return repository


def _commit(repository, sha):
    commit = next((each for each in repository.commits if each.sha == sha), None) if sha else repository.head
    if commit is None:
        raise Rejection(404, "Not Found" if repository.commits else "This repository is empty.")
    return commit


def _annotations(sent):
    annotations = sent["output"].get("annotations", [])
    if len(annotations) > 50:
        raise Rejection(422, "Validation Failed", errors=[{"code": "invalid", "field": "annotations"}])
    return annotations
