"""What the server's benchmarks share: the fake GitHub on loopback, with an App and a folder for its files."""

import tempfile
from contextlib import contextmanager
from pathlib import Path

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from tests.fake_github import FakeGitHub
from tests.server.serving import app_settings


@contextmanager
def stage():
    """Yields the fake, the server's settings and the folder."""
    key = rsa.generate_private_key(public_exponent=65537, key_size=2048)
    pem = key.private_bytes(serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    with FakeGitHub(key.public_key()) as github, tempfile.TemporaryDirectory() as folder:
        yield github, app_settings(github, pem.decode()), Path(folder)
