"""What the fake knows. Tests read and change these objects directly."""

import itertools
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
    permissions: dict = field(default_factory=lambda: {"issues": "write", "metadata": "read"})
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
    id: int = field(default_factory=new_id)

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
    id: int = field(default_factory=new_id)

    def open_issue(self, title, body, **details):
        number = max(self.issues, default=0) + 1
        self.issues[number] = Issue(self, number, title, body, **details)
        return self.issues[number]

    def rename(self, full_name):
        self.former_names.append(self.full_name)
        self.full_name = full_name
