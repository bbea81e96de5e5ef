"""The one fake GitHub: a real HTTP server on loopback that keeps state."""

from tests.fake_github.server import FakeGitHub, Fault
from tests.fake_github.state import ACTIONS_BOT, Account

__all__ = ["ACTIONS_BOT", "Account", "FakeGitHub", "Fault"]
