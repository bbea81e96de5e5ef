"""The only code that talks to GitHub: authentication, typed results, and what each failure means."""

from cuda_medic.github.auth import GitHubApp, TokenAccess
from cuda_medic.github.connection import open_session
from cuda_medic.github.errors import GitHubError, Gone, NotFound, Refused, Unavailable
from cuda_medic.github.identity import Identity
from cuda_medic.github.issues import IssueClient
from cuda_medic.github.models import (
    Comment,
    CommitRef,
    Entry,
    Issue,
    IssueEvent,
    IssueRef,
    Reaction,
    RepositoryRef,
    User,
)
from cuda_medic.github.repositories import RepositoryClient

__all__ = [
    "Comment",
    "CommitRef",
    "Entry",
    "GitHubApp",
    "GitHubError",
    "Gone",
    "Identity",
    "Issue",
    "IssueClient",
    "IssueEvent",
    "IssueRef",
    "NotFound",
    "Reaction",
    "Refused",
    "RepositoryClient",
    "RepositoryRef",
    "TokenAccess",
    "Unavailable",
    "User",
    "open_session",
]
