"""Our requests and the fake's replies, held to GitHub's published OpenAPI description."""

from contextlib import suppress
from dataclasses import replace

import pytest
from cuda_medic.github import GitHubError, TokenAccess
from cuda_medic.github.registration import claim_new_app
from openapi_schema_validator import OAS30Validator, oas30_format_checker

from tests.fake_github import Account
from tests.fake_github.published import rest_description


def resolved(node):
    while "$ref" in node:
        _, _, kind, name = node["$ref"].split("/")
        node = rest_description()["components"][kind][name]
    return node


def mismatches(value, schema):
    # The description's discriminators name no schema that a validator can find, and `oneOf` says the same.
    schema = {key: value for key, value in schema.items() if key != "discriminator"}
    schema = {**schema, "components": rest_description()["components"]}
    return [error.message for error in OAS30Validator(schema, format_checker=oas30_format_checker).iter_errors(value)]


def violations(exchange):
    operation = rest_description()["paths"][exchange.operation][exchange.method.lower()]
    parameters = {each["name"]: each["schema"] for each in map(resolved, operation.get("parameters", []))}
    found = []
    for name, value in exchange.query.items():
        is_number = value.isdecimal() and resolved(parameters.get(name, {})).get("type") != "string"
        value = int(value) if is_number else value
        found += mismatches(value, parameters[name]) if name in parameters else [f"unknown parameter {name}"]
    if exchange.request is not None:
        schema = operation["requestBody"]["content"]["application/json"]["schema"]
        closed = {"additionalProperties": False} if "properties" in schema else {}
        found += mismatches(exchange.request, {**schema, **closed})
    if exchange.status == 304:
        return found
    if str(exchange.status) in operation["responses"]:
        schema = resolved(operation["responses"][str(exchange.status)])["content"]["application/json"]["schema"]
    elif exchange.status >= 300:  # The description lists only some of an endpoint's failures.
        schema = {"$ref": "#/components/schemas/basic-error"}
    else:
        return [*found, f"unknown status {exchange.status}"]
    return found + mismatches(exchange.reply, schema)


async def use_every_call(client, comment, commit):
    repository = client.repository
    note = {"path": "a.yml", "start_line": 1, "end_line": 1, "annotation_level": "failure", "message": "Wrong"}
    output = {"title": "One mistake", "summary": "See the file.", "annotations": [note]}

    async def check_runs():
        run = await repository.create_check_run("config", commit.sha, "failure", output)
        await repository.extend_check_run(run.id, output)
        await repository.check_run("config", commit.sha)

    for call in (
        client.post_comment("Hello"),
        client.edit_comment(comment.id, "Hello again"),
        client.react("eyes"),
        client.react("+1", comment.id),
        client.add_labels(["needs info/?"]),
        client.remove_label("needs info/?"),
        client.read(),
        client.comments(),
        client.rendered(),
        client.rendered(comment.id),
        client.events(),
        client.reactions("eyes"),
        client.reactions("+1", comment.id),
        repository.folder(".github"),
        repository.file(".github/a b#.yml", commit.sha),
        repository.head(),
        repository.file_paths(commit.sha),
        repository.can_triage("person"),
        repository.search_issues(["memory"], 10),
        check_runs(),
    ):
        with suppress(GitHubError):
            await call


async def scan_and_verify(app, access, github, repository):
    history = access.history(repository.full_name, on_wait=print)
    await history.ref()
    [[issue]] = [page async for page in history.issues()]
    assert len([page async for page in history.comments(since=issue.created_at)]) == 2
    github.registration.webhook = "https://medic.example/webhook"
    await app.registration.set_webhook_secret("another")
    await app.registration.installations()
    await app.registration.webhook()
    await app.registration.latest_deliveries()


async def test_every_exchange_is_as_github_describes_it(app, client, session, github, repository, cuda_issue, ref):
    rest_description()
    for _ in range(101):
        comment = cuda_issue.add_comment("Same here", user=None)
    commit = repository.commit({".github/a b#.yml": "mode: auto"})
    access = TokenAccess(session, github.url, github.issue_token(Account("person"), repository.installation))
    await access.issue(ref)
    await scan_and_verify(app, access, github, repository)
    github.hook.send({"action": "opened"})
    async for delivery in app.deliveries.newest_first():
        await app.deliveries.redeliver(delivery.id)
    with pytest.raises(GitHubError):
        await client.post_comment("x" * 70_000)
    for change in (
        lambda: None,
        github.expire_tokens,
        lambda: setattr(cuda_issue, "is_pull_request", True),
        lambda: setattr(cuda_issue, "locked", True),
        lambda: repository.rename("lab/renamed"),
        lambda: setattr(cuda_issue, "deleted", True),
        lambda: setattr(repository.installation, "deleted", True),
    ):
        change()
        await use_every_call(client, comment, commit)
    await claim_new_app(session, github.url, github.registration.new_code())

    assert [(each.method, each.path, found) for each in github.exchanges if (found := violations(each))] == []
    succeeded = {(each.method, each.operation) for each in github.exchanges if each.status < 300}
    assert succeeded == set(github.endpoints.operations)
    assert {each.status for each in github.exchanges} == {200, 201, 202, 301, 304, 307, 401, 403, 404, 410, 422}
    assert {each.headers["X-GitHub-Api-Version"] for each in github.exchanges} == {"2022-11-28"}


@pytest.mark.parametrize(
    "change", [{"reply": {"id": 1}}, {"request": {"text": "Hello"}}, {"query": {"size": "1"}}, {"status": 200}]
)
async def test_a_departure_from_the_description_is_noticed(client, github, change):
    await client.post_comment("Hello")
    assert violations(replace(github.exchanges[-1], **change))


async def test_the_fake_answers_a_known_etag_for_free_and_only_to_the_same_token(session, github, cuda_issue):
    installation = cuda_issue.repository.installation
    first, second = (github.issue_token(github.bot, installation) for _ in range(2))

    async def get(token, etag=""):
        headers = {"Authorization": f"token {token}", "If-None-Match": etag}
        async with session.get(f"{github.url}/repos/lab/project-1/issues/1", headers=headers) as reply:
            return reply.status, reply.headers["X-RateLimit-Remaining"], reply.headers["ETag"]

    _, _, etag = await get(first)
    assert (await get(first, etag))[:2] == (304, "4999")
    assert (await get(second, etag))[:2] == (200, "4998")
    cuda_issue.title = "Changed"
    assert (await get(first, etag))[:2] == (200, "4997")
