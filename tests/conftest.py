import os
from contextlib import ExitStack

import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from tests.fake_github import FakeGitHub
from tests.server.serving import Server, app_settings, is_setting


def _as_pem(key):
    form = serialization.PrivateFormat.TraditionalOpenSSL
    return key.private_bytes(serialization.Encoding.PEM, form, serialization.NoEncryption()).decode()


@pytest.fixture(scope="session")
def app_key():
    return rsa.generate_private_key(public_exponent=65537, key_size=2048)


@pytest.fixture(scope="session")
def private_key(app_key):
    return _as_pem(app_key)


@pytest.fixture(scope="session")
def wrong_private_key():
    return _as_pem(rsa.generate_private_key(public_exponent=65537, key_size=2048))


@pytest.fixture
def github(app_key):
    with FakeGitHub(app_key.public_key()) as github:
        yield github


@pytest.fixture
def repository(github):
    return github.add_repository()


@pytest.fixture
def cuda_issue(repository):
    return repository.open_issue("Training stops", "RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB")


@pytest.fixture
def no_settings(monkeypatch, tmp_path):
    """Hides the developer's own environment and .env file."""
    for name in filter(is_setting, list(os.environ)):
        monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def start_server(github, private_key, tmp_path):
    """Starts `serve` against the fake. Keywords change settings, and an empty one unsets."""
    with ExitStack() as stack:

        def start(port=0, policy=None, **changes):
            return stack.enter_context(Server(tmp_path, app_settings(github, private_key) | changes, port, policy))

        yield start


@pytest.fixture(scope="session")
def shared_github(app_key):
    with FakeGitHub(app_key.public_key()) as github:
        yield github


@pytest.fixture(scope="session")
def shared_server(shared_github, private_key, tmp_path_factory):
    """One process for the tests that need none of their own. Each works in a repository of its own."""
    with Server(tmp_path_factory.mktemp("server"), app_settings(shared_github, private_key), policy={}) as server:
        yield server
