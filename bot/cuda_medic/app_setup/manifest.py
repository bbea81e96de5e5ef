"""app.yml, and the manifest that GitHub wants in its place."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml
from pydantic import BaseModel

from cuda_medic.app_setup.addresses import unreachable_because

LONGEST_NAME = 34


class AppFile(BaseModel):
    name: str
    description: str
    public: bool
    default_permissions: dict[str, str]
    default_events: list[str]


@cache
def app_file() -> AppFile:
    package = Path(__file__).parents[1]
    in_wheel, in_checkout = package / "app.yml", package.parents[1] / "app.yml"
    return AppFile.model_validate(yaml.safe_load((in_wheel if in_wheel.exists() else in_checkout).read_bytes()))


@dataclass(frozen=True)
class Choices:
    """What the operator fills in."""

    address: str
    name: str
    organization: str = ""

    def mistakes(self, api_url: str) -> dict[str, str]:
        """By field."""
        found = {}
        if reason := unreachable_because(self.address, api_url):
            found["address"] = f"This will not work: {reason}."
        elif re.search(r"[?#@]", self.address):
            found["address"] = "Give the address without a login, `?` or `#`."
        if not 0 < len(self.name) <= LONGEST_NAME:
            found["name"] = f"GitHub takes a name of 1 to {LONGEST_NAME} characters."
        if not re.fullmatch(r"[A-Za-z0-9_-]{0,39}", self.organization):
            found["organization"] = "Give the organization's name as it stands in its address, like `my-lab`."
        return found

    def manifest(self, redirect_url: str) -> dict[str, object]:
        home = self.address.rstrip("/").removesuffix("/webhook")
        return app_file().model_dump() | {
            "name": self.name,
            "url": home,
            "hook_attributes": {"url": f"{home}/webhook", "active": True},
            "redirect_url": redirect_url,
        }
