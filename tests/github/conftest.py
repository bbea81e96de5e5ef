import pytest
from cuda_medic.github import GitHubApp, IssueRef, open_session


@pytest.fixture
async def session():
    async with open_session() as session:
        yield session


@pytest.fixture
def app(session, github, private_key):
    return GitHubApp(session, github.url, str(github.app_id), private_key)


@pytest.fixture
def ref(cuda_issue):
    repository = cuda_issue.repository
    return IssueRef(repository_id=repository.id, repository=repository.full_name, number=cuda_issue.number)


@pytest.fixture
async def client(app, repository, ref):
    return await app.issue(repository.installation.id, ref)
