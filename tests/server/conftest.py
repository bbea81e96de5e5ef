from contextlib import closing

import pytest
from cuda_medic.github import GitHubApp, open_session
from cuda_medic.server.database import Database

from tests.server.postgres import MISSING, Postgres, find_programs
from tests.server.serving import PATIENCE_SECONDS


@pytest.fixture(scope="session")
def postgres():
    if find_programs() is None:
        pytest.skip(MISSING)
    with Postgres() as postgres:
        yield postgres


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/jobs.sqlite"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def database(database_url):
    with closing(Database(database_url, PATIENCE_SECONDS)) as database:
        database.create_tables()
        yield database


@pytest.fixture
async def app(github, private_key):
    async with open_session() as session:
        yield GitHubApp(session, github.url, str(github.app_id), private_key)


@pytest.fixture
def open_cuda_issue(cuda_issue):
    """Opens another issue like `cuda_issue`."""
    return lambda repository, **details: repository.open_issue(cuda_issue.title, cuda_issue.body, **details)
