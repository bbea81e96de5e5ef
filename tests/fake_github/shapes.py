"""The fake's objects as GitHub's JSON. tests/github/test_contract.py holds them to GitHub's description."""

import zlib
from datetime import UTC, datetime

REACTIONS = ("+1", "-1", "laugh", "confused", "heart", "hooray", "rocket", "eyes")
_SITE = "https://github.example"
_TIMES = {"created_at": "2026-01-05T10:00:00Z", "updated_at": "2026-01-05T10:00:00Z"}


def timestamp(seconds):
    return datetime.fromtimestamp(seconds, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def _identified(number):
    return {"id": number, "node_id": f"node{number}"}


def _links(path, *names):
    return dict.fromkeys(("url", "html_url", *(f"{name}_url" for name in names)), f"{_SITE}/{path}")


def user(account):
    if account is None:
        return None
    number = zlib.crc32(account.login.encode())
    lists = ("events", "followers", "following", "gists", "organizations", "received_events", "repos", "starred")
    return {
        **_identified(number),
        **_links(f"user/{number}", "avatar", "subscriptions", *lists),
        "login": account.login,
        "type": account.type,
        "gravatar_id": "",
        "site_admin": False,
    }


def app(app_id, slug, owner):
    return {
        **_identified(app_id),
        **_TIMES,
        "slug": slug,
        "name": slug,
        "owner": user(owner),
        "description": None,
        "external_url": _SITE,
        "html_url": f"{_SITE}/apps/{slug}",
        "permissions": {"issues": "write", "metadata": "read"},
        "events": ["issues"],
    }


def issue(issue):
    path = f"{issue.repository.full_name}/issues/{issue.number}"
    counts = {name: sum(each.content == name for each in issue.reactions) for name in REACTIONS}
    shape = {
        **_identified(issue.id),
        **_links(path, "comments", "events", "labels", "repository"),
        **_TIMES,
        "number": issue.number,
        "title": issue.title,
        "body": issue.body,
        "user": user(issue.user),
        "state": issue.state,
        "locked": issue.locked,
        "labels": [],
        "assignee": None,
        "milestone": None,
        "closed_at": None,
        "author_association": "NONE",
        "comments": len(issue.comments) if issue.stale_comment_count is None else issue.stale_comment_count,
        "reactions": {"url": f"{_SITE}/{path}/reactions", "total_count": len(issue.reactions), **counts},
    }
    if issue.is_pull_request:
        shape["pull_request"] = _links(path, "diff", "patch")
    return shape


def comment(comment):
    return {
        **_identified(comment.id),
        **_links(f"comments/{comment.id}", "issue"),
        **_TIMES,
        "body": comment.body,
        "user": user(comment.user),
        "author_association": "NONE",
    }


def reaction(reaction):
    return {
        **_identified(reaction.id),
        "content": reaction.content,
        "user": user(reaction.user),
        "created_at": _TIMES["created_at"],
    }


def issue_event(subject, action="opened"):
    repository = subject.repository
    return {
        "action": action,
        "issue": issue(subject),
        "repository": {**_identified(repository.id), "full_name": repository.full_name},
        "sender": user(subject.user),
        "installation": _identified(repository.installation.id),
    }
