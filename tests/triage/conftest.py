import pytest
from cuda_medic.github import GitHubApp, open_session

from tests.triage.stage import Stage


@pytest.fixture
async def new_app(github, private_key):
    """Each is a replica, with caches of its own."""
    async with open_session() as session:
        yield lambda: GitHubApp(session, github.url, str(github.app_id), private_key)


@pytest.fixture
def stage(github, repository, new_app):
    return Stage(github, repository, new_app())
