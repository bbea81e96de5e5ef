"""Which accounts are the bot."""

from dataclasses import dataclass

from cuda_medic.github.models import User

ACTIONS_LOGIN = "github-actions[bot]"


@dataclass(frozen=True)
class Identity:
    login: str
    is_app: bool

    def is_me(self, user: User | None) -> bool:
        return user is not None and user.login == self.login

    def may_be_cuda_medic(self, user: User | None) -> bool:
        """Whether a marker from this account is believed, so that the App and the Action know each other's comments."""
        if user is None:
            return False
        if self.is_app:
            return user.login in {self.login, ACTIONS_LOGIN}
        # An operator chooses the App's name, and a token cannot look it up.
        return self.is_me(user) or user.is_bot
