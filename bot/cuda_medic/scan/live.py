"""Reads a repository's past issues, and its config, from GitHub."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from contextlib import aclosing

from pydantic import ValidationError

from cuda_medic.diagnosis import Config
from cuda_medic.diagnosis.yaml_files import ProblemsError
from cuda_medic.github import GitHubError, Gone, Refused, RepositoryRef, TokenAccess, open_session
from cuda_medic.github.history import History, OnWait, PastComment, PastIssue
from cuda_medic.scan.past import Past, PastThread
from cuda_medic.settings import TokenSettings
from cuda_medic.triage.config_source import current_setup

OnProgress = Callable[[str, int, int], None]
"""What is being done, how many are done, and about how many there are."""


def is_repository_name(text: str) -> bool:
    try:
        return bool(RepositoryRef(repository_id=1, repository=text))
    except ValidationError:
        return False


class Download:
    """Keeps what it has read, so that a failure or Ctrl+C late in a long download still gives a report."""

    def __init__(self, repository: str, limit: int | None, on_progress: OnProgress, on_wait: OnWait) -> None:
        self._repository, self._limit, self._on_progress, self._on_wait = repository, limit, on_progress, on_wait
        self._config: Config | None = None
        self._issues: dict[int, PastIssue] = {}
        self._comments: defaultdict[int, dict[int, PastComment]] = defaultdict(dict)

    def run(self, settings: TokenSettings, config: Config | None) -> tuple[Past, Config]:
        """Without a config it takes the repository's own. Raises GitHubError or ProblemsError if nothing was read."""
        self._config, past = config, Past()
        try:
            asyncio.run(self._read(settings))
        except (GitHubError, KeyboardInterrupt) as error:
            if not self._issues:
                raise
            past.gaps.append(f"Issues or comments are missing: the download stopped early ({str(error) or 'Ctrl+C'}).")
            past.is_cut_short = True
        for number, issue in self._issues.items():
            comments = sorted(self._comments[number].values(), key=lambda each: (each.created_at, each.id))
            past.threads.append(PastThread(issue, tuple(comments)))
        assert self._config is not None
        return past, self._config

    async def _read(self, settings: TokenSettings) -> None:
        async with open_session() as session:
            access = TokenAccess(session, settings.api_url, settings.token)
            history = access.history(self._repository, self._on_wait)
            try:
                repository = access.repository(await history.ref())
            except Gone as error:
                raise Refused(f"{error}. Is {self._repository} its present name, and may the token read it?") from error
            if self._config is None:
                setup = await history.patiently(lambda: current_setup(repository))
                if setup.broken:
                    raise ProblemsError(setup.broken)
                self._config = setup.config
            await self._read_issues(history)
            await self._read_comments(history)

    async def _read_issues(self, history: History) -> None:
        async with aclosing(history.issues()) as pages:
            async for page in pages:
                for issue in page:
                    if issue.pull_request is None and len(self._issues) != self._limit:
                        self._issues[issue.number] = issue
                # Numbers count down to 1, so the last one tells how many more there can be.
                done, to_come = len(self._issues), page[-1].number - 1 if page else 0
                self._on_progress("Reading issues", done, min(done + to_come, self._limit or done + to_come))
                if done == self._limit:
                    break
        self._on_progress("Reading issues", len(self._issues), len(self._issues))

    async def _read_comments(self, history: History) -> None:
        discussed = [issue for issue in self._issues.values() if issue.comment_count]
        if not discussed:
            return
        expected = sum(issue.comment_count for issue in discussed)
        async for page in history.comments(since=min(issue.created_at for issue in discussed)):
            for comment in page:
                if comment.issue_number in self._issues:
                    self._comments[comment.issue_number][comment.id] = comment
            self._on_progress("Reading comments", sum(map(len, self._comments.values())), expected)
