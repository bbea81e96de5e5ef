"""The fake's objects as GitHub's JSON. tests/github/test_contract.py holds them to GitHub's description."""

import base64
import hashlib
import zlib
from datetime import UTC, datetime

from tests.fake_github.state import Account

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
    shape = {
        **_identified(issue.id),
        **_links(path, "comments", "events", "labels", "repository"),
        **_TIMES,
        "created_at": timestamp(issue.created_at),
        "number": issue.number,
        "title": issue.title,
        "body": issue.body,
        "user": user(issue.user),
        "state": issue.state,
        "locked": issue.locked,
        "labels": [label(name) for name in issue.labels],
        "assignee": None,
        "milestone": None,
        "closed_at": None,
        "author_association": "NONE",
        "comments": len(issue.comments) if issue.stale_comment_count is None else issue.stale_comment_count,
        "reactions": _reaction_counts(issue),
    }
    if issue.is_pull_request:
        shape["pull_request"] = _links(path, "diff", "patch")
    return shape


def _reaction_counts(subject):
    counts = {name: sum(each.content == name for each in subject.reactions) for name in REACTIONS}
    return {"url": f"{_SITE}/reactions", "total_count": len(subject.reactions), **counts}


def label(name):
    unset = dict.fromkeys(("description", "archived_at"))
    # The description requires this field, and in a form that a validator lets no null pass.
    unset["archived_by"] = user(Account("ghost"))
    return {**_identified(1), **unset, "url": _SITE, "name": name, "color": "ededed", "default": False}


def label_event(event):
    return {
        **_identified(event.id),
        **dict.fromkeys(("commit_id", "commit_url", "performed_via_github_app")),
        "url": _SITE,
        "actor": user(event.actor),
        "event": event.event,
        "label": {"name": event.label, "color": "ededed"},
        "created_at": _TIMES["created_at"],
    }


def comment(comment):
    return {
        **_identified(comment.id),
        **_links(f"comments/{comment.id}", "issue"),
        **_TIMES,
        "created_at": timestamp(comment.created_at),
        "reactions": _reaction_counts(comment),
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


def permission(account, role):
    level = {"admin": "admin", "maintain": "write", "write": "write"}.get(role, "read")
    return {"permission": level, "role_name": role, "user": {**user(account), "role_name": role}}


def entry(path, files):
    """A file or a folder. As in git, a folder's hash covers everything below it."""
    below = sorted(each for each in files.items() if each[0] == path or each[0].startswith(f"{path}/"))
    return {
        **_links("contents", "git", "download"),
        "_links": dict.fromkeys(("git", "html", "self"), _SITE),
        "name": path.rpartition("/")[2],
        "path": path,
        "sha": hashlib.sha1(repr(below).encode()).hexdigest(),
        "size": len(files.get(path, b"")),
        "type": "file" if path in files else "dir",
    }


def file(path, files):
    if len(files[path]) > 2**20:
        return {**entry(path, files), "content": "", "encoding": "none"}
    return {**entry(path, files), "content": base64.encodebytes(files[path]).decode(), "encoding": "base64"}


def commit(commit):
    nobody = dict.fromkeys(("author", "committer"))
    details = {"comment_count": 0, "message": "A change", "tree": {"sha": commit.sha, "url": _SITE}, "url": _SITE}
    links = _links(f"commit/{commit.sha}", "comments")
    return {
        **links,
        **dict.fromkeys(nobody, user(Account("author"))),
        "sha": commit.sha,
        "node_id": "node",
        "parents": [],
        "commit": {**nobody, **details},
    }


def tree(commit):
    items = [{"path": path, "mode": "100644", "type": "blob", "sha": commit.sha} for path in commit.files]
    return {"sha": commit.sha, "truncated": False, "tree": items}


def check_run(run):
    output = {"title": run.title, "summary": run.summary, "text": None, "annotations_url": _SITE}
    return {
        **_identified(run.id),
        **_links(f"runs/{run.id}", "details"),
        **dict.fromkeys(("started_at", "completed_at", "external_id", "check_suite", "app")),
        "name": run.name,
        "head_sha": run.head_sha,
        "status": "completed",
        "conclusion": run.conclusion,
        "output": {**output, "annotations_count": len(run.annotations)},
        "pull_requests": [],
    }


def _event(repository, sender):
    return {
        "repository": {**_identified(repository.id), "full_name": repository.full_name},
        "sender": user(sender),
        "installation": _identified(repository.installation.id),
    }


def issue_event(subject, action="opened", sender=None):
    return {"action": action, "issue": issue(subject), **_event(subject.repository, sender or subject.user)}


def comment_event(subject, remark, action="created"):
    return {**issue_event(subject, action, remark.user), "comment": comment(remark)}


def push_event(repository, pushed, sender):
    changes = {
        "added": [],
        "modified": [path for path in pushed.changed if path in pushed.files],
        "removed": [path for path in pushed.changed if path not in pushed.files],
    }
    return {
        "ref": f"refs/heads/{pushed.branch}",
        "after": pushed.sha,
        "deleted": False,
        "commits": [{"id": pushed.sha, **changes}],
        **_event(repository, sender),
    }
