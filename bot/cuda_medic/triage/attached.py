"""Chooses which of a thread's attachments are worth reading, and has them read."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from cuda_medic.attachments.limits import UnavailableError
from cuda_medic.attachments.reader import AttachmentReader, Reading
from cuda_medic.attachments.repair import repair
from cuda_medic.diagnosis import Config, Diagnosis
from cuda_medic.diagnosis.attached import is_settled
from cuda_medic.diagnosis.engine import diagnose_report, is_no_report
from cuda_medic.diagnosis.limits import budget
from cuda_medic.diagnosis.project import Project
from cuda_medic.github import GitHubError, IssueClient
from cuda_medic.reading.attached import Attachment, Passage
from cuda_medic.reading.links import Link, links_in
from cuda_medic.reading.report import read_report
from cuda_medic.triage.asked import is_allowed
from cuda_medic.triage.config_source import Setup, current_setup
from cuda_medic.triage.conversation import Conversation
from cuda_medic.triage.decide import reason_not_to_volunteer
from cuda_medic.triage.job import Job
from cuda_medic.triage.thinking import think
from cuda_medic.triage.thread import Thread

_IMAGE_ID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")


class _Message(NamedTuple):
    text: str
    links: Sequence[Link]
    comment_id: int | None
    title: str = ""


class Gatherer:
    """For one job, which may read its thread several times and waits for each file only once."""

    def __init__(self, reader: AttachmentReader, client: IssueClient, job: Job) -> None:
        self._reader, self._client, self._job = reader, client, job
        self._done: dict[tuple[Link, ...], Reading] = {}

    async def add_to(self, thread: Thread, setup: Setup) -> Thread:
        repository, limits = self._client.repository, self._reader.limits
        if not any("://" in (each.body or "") for each in (thread.issue, *thread.remarks)):
            return thread
        if not await think(repository, lambda: _messages_to_read(thread, self._job, setup)):
            return thread
        # Asked afresh, as before a write, so that turning this off holds at once.
        current = await current_setup(repository)
        messages = await think(repository, lambda: _messages_to_read(thread, self._job, current))
        if not messages:
            return thread
        config = current.config

        alone = await think(repository, lambda: _diagnosed(messages, (), config))
        if not thread.pending and messages[0].comment_id is None and is_no_report(alone[0].case):
            return thread
        has_answer = any(each.fixes for each in alone)
        seconds = limits.download_seconds_with_an_answer if has_answer else limits.download_seconds

        logs = await self._read(messages, limits.logs, seconds, images=False)
        if logs.attachments:
            alone = await think(repository, lambda: _diagnosed(messages, logs.attachments, config))
        unsettled = [message for message, found in zip(messages, alone, strict=True) if not is_settled(found.case)]
        images = await self._read(unsettled, limits.images, seconds, images=True)
        repaired = await think(repository, lambda: tuple(_repaired(each, config) for each in images.attachments))
        return replace(
            thread, attachments=logs.attachments + repaired, lacks_attachments=not (logs + images).is_complete
        )

    async def _read(self, messages: Sequence[_Message], most: int, seconds: float, *, images: bool) -> Reading:
        shown_in = {link: each.comment_id for each in messages for link in each.links if link.is_image == images}
        links = tuple(shown_in)
        if len(links) > most:
            # The first ones belong to the report, and the last ones to where the conversation stands.
            links = links[: most - most // 2] + links[len(links) - most // 2 :]
        if links not in self._done:
            signed = partial(self._signed_address, shown_in)
            self._done[links] = await self._reader.read(self._client.ref.repository_id, links, seconds, signed)
        return self._done[links]

    async def _signed_address(self, shown_in: dict[Link, int | None], link: Link) -> str | None:
        """GitHub signs a private image's address when it renders the message. The two share the image's id."""
        if not (image_id := _IMAGE_ID.search(link.url)):
            return None
        try:
            rendered = await self._client.rendered(shown_in[link])
        except GitHubError as error:
            raise UnavailableError(f"GitHub gave no signed address ({type(error).__name__})") from None
        return next((each.url for each in links_in(rendered) if image_id[0] in each.url and each.url != link.url), None)


def _messages_to_read(thread: Thread, job: Job, setup: Setup) -> list[_Message]:
    """Those with uploads, by the reporter or by somebody whom a command points at, if the bot may say anything."""
    issue, settings = thread.issue, setup.config.settings
    talk = Conversation(thread, job, setup.config, Project())
    if issue.pull_request is not None or settings.mode == "off" or not settings.attachments or setup.broken:
        return []
    allowed = [each.command for each in thread.pending if is_allowed(each, thread, settings.commands)]
    commands = [command for command in allowed if command.verb not in ("off", "help")]
    author, labels = issue.user.login if issue.user else None, tuple(label.name for label in issue.labels)
    stays_out = settings.mode == "command" or settings.reason_to_ignore(issue.title, author, labels)
    if not commands and (reason_not_to_volunteer(talk, setup) or (stays_out and not talk.answers)):
        return []
    guests = (each.user for each in thread.remarks if any(each.id == command.comment_id for command in commands))
    posts = [post for person in dict.fromkeys((issue.user, *guests)) for post in talk.posts_of(person)]
    messages = [_Message(issue.body or "", _uploads(issue.body or ""), None, issue.title)]
    messages += [_Message(post.text, _uploads(post.text), post.comment_id) for post in posts]
    return [message for message in messages if message.links]


def _uploads(text: str) -> list[Link]:
    return [link for link in links_in(text) if link.is_upload]


def _diagnosed(messages: Sequence[_Message], logs: Sequence[Attachment], config: Config) -> list[Diagnosis]:
    """Each by itself: a reply may show a new error under an issue whose first one is plain."""
    with budget():
        return [diagnose_report(read_report(m.text, m.title, attachments=logs), config, asked=True) for m in messages]


def _repaired(screenshot: Attachment, config: Config) -> Attachment:
    return replace(screenshot, passages=tuple(Passage(n, repair(text, config)) for n, text in screenshot.passages))
