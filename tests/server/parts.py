"""Tickets for tests that drive the server's parts without its process."""

import time

from cuda_medic.server.tickets import Origin, Ticket
from cuda_medic.triage import read_event

from tests.fake_github import shapes


def origin(installation=1, repository=1, issue=1, author=1):
    return Origin(installation=installation, repository=repository, issue=issue, author=author)


def ticket_for(issue, **changes):
    repository = issue.repository
    return Ticket(
        delivery="the-delivery",
        received_at=time.time(),
        origin=origin(repository.installation.id, repository.id, issue.number),
        subject=f"{repository.full_name}#{issue.number}",
        job=read_event("issues", shapes.issue_event(issue)).model_dump(mode="json"),
    ).model_copy(update=changes)
