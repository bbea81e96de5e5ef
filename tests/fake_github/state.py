"""What the fake knows. Tests read and change these objects directly."""

import hashlib
import itertools
import time
from dataclasses import dataclass, field

_ids = itertools.count(1000)


def new_id():
    return next(_ids)


@dataclass(frozen=True)
class Account:
    login: str
    type: str = "User"


ACTIONS_BOT = Account("github-actions[bot]", "Bot")
REPORTER = Account("reporter")


@dataclass
class Installation:
    id: int = field(default_factory=new_id)
    permissions: dict = field(
        default_factory=lambda: {"issues": "write", "metadata": "read", "contents": "read", "checks": "write"}
    )
    suspended: bool = False
    deleted: bool = False
    rate_remaining: int = 5000
    rate_reset: float = 0


@dataclass
class Token:
    account: Account
    installation: Installation
    expires_at: float


@dataclass
class Comment:
    body: str
    user: Account | None
    id: int = field(default_factory=new_id)
    created_at: float = field(default_factory=time.time)
    reactions: list = field(default_factory=list)

    def add_reaction(self, content, user):
        self.reactions.append(Reaction(content, user))
        return self.reactions[-1]


@dataclass
class LabelEvent:
    event: str
    label: str
    actor: Account
    id: int = field(default_factory=new_id)


@dataclass
class Commit:
    files: dict[str, bytes]
    changed: list[str]
    branch: str
    sha: str = field(default_factory=lambda: hashlib.sha1(str(new_id()).encode()).hexdigest())


@dataclass
class CheckRun:
    name: str
    head_sha: str
    conclusion: str
    title: str
    summary: str
    annotations: list[dict]
    id: int = field(default_factory=new_id)


@dataclass
class Reaction:
    content: str
    user: Account
    id: int = field(default_factory=new_id)


@dataclass(eq=False)
class Issue:
    repository: "Repository" = field(repr=False)
    number: int
    title: str
    body: str | None
    user: Account | None = REPORTER
    state: str = "open"
    locked: bool = False
    deleted: bool = False
    is_pull_request: bool = False
    transferred_to: "Issue | None" = None
    stale_comment_count: int | None = None
    comments: list[Comment] = field(default_factory=list)
    reactions: list[Reaction] = field(default_factory=list)
    labels: list[str] = field(default_factory=list)
    events: list[LabelEvent] = field(default_factory=list)
    created_at: float = field(default_factory=time.time)
    id: int = field(default_factory=new_id)

    def add_label(self, name, actor):
        if name.lower() not in map(str.lower, self.labels):
            self.labels.append(name)
            self.events.append(LabelEvent("labeled", name, actor))

    def remove_label(self, name, actor):
        self.labels.remove(name)
        self.events.append(LabelEvent("unlabeled", name, actor))

    def add_comment(self, body, user=REPORTER):
        self.comments.append(Comment(body, user))
        return self.comments[-1]

    def add_reaction(self, content, user):
        self.reactions.append(Reaction(content, user))
        return self.reactions[-1]


@dataclass(eq=False)
class Repository:
    full_name: str
    installation: Installation = field(default_factory=Installation)
    archived: bool = False
    former_names: list[str] = field(default_factory=list)
    issues: dict[int, Issue] = field(default_factory=dict)
    roles: dict[str, str] = field(default_factory=dict)
    """By login. Everybody else may read."""
    commits: list[Commit] = field(default_factory=list)
    check_runs: list[CheckRun] = field(default_factory=list)
    id: int = field(default_factory=new_id)

    @property
    def head(self):
        return next((each for each in reversed(self.commits) if each.branch == "main"), None)

    def commit(self, changes, branch="main"):
        """Paths with their text or bytes, or None to delete one."""
        files = (self.head.files if self.head else {}) | changes
        kept = {
            path: data.encode() if isinstance(data, str) else data for path, data in files.items() if data is not None
        }
        self.commits.append(Commit(kept, list(changes), branch))
        return self.commits[-1]

    def open_issue(self, title, body, **details):
        number = max(self.issues, default=0) + 1
        self.issues[number] = Issue(self, number, title, body, **details)
        return self.issues[number]

    def rename(self, full_name):
        self.former_names.append(self.full_name)
        self.full_name = full_name
