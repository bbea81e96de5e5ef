"""The App's registration: the manifest flow with its two web pages, and what the App can read about itself."""

import json
import secrets

from aiohttp import web
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from yarl import URL

from tests.fake_github import shapes
from tests.fake_github.deliveries import WEBHOOK_SECRET
from tests.fake_github.replies import Rejection, page
from tests.fake_github.state import Account, Installation

_MANIFEST_KEYS = {"name", "url", "description", "public", "hook_attributes", "redirect_url"}
_PERMISSION_OF_EVENT = {"issues": "issues", "issue_comment": "issues", "push": "contents"}


class Registration:
    def __init__(self, github, verify_jwt):
        self._github, self._verify_jwt = github, verify_jwt
        self.owner = Account("operator")
        self.permissions = Installation().permissions
        self.events = list(_PERMISSION_OF_EVENT)
        self.webhook = None
        """Its address, or None while it is turned off."""
        self.webhook_secret = WEBHOOK_SECRET
        self.insecure_ssl = "0"
        self.makes_a_secret = True
        self.manifest = None
        self._codes = set()
        self.operations = {
            ("GET", "/app"): self.get_app,
            ("GET", "/app/installations"): self.list_installations,
            ("GET", "/app/hook/config"): self.get_webhook,
            ("PATCH", "/app/hook/config"): self.update_webhook,
            ("POST", "/app-manifests/{code}/conversions"): self.convert,
        }
        self.pages = [
            web.post("/settings/apps/new", self.show_manifest),
            web.post("/organizations/{organization}/settings/apps/new", self.show_manifest),
            web.post("/settings/apps", self.confirm),
        ]

    @property
    def site(self):
        return str(URL(self._github.url).origin())

    def new_code(self):
        self._codes.add(code := secrets.token_hex(20))
        return code

    async def show_manifest(self, request):
        manifest = json.loads((await request.post())["manifest"])
        granted = manifest["default_permissions"]
        is_valid = (
            set(manifest) <= _MANIFEST_KEYS | {"default_permissions", "default_events"}
            and all(map(_is_address, (manifest["url"], manifest["redirect_url"], manifest["hook_attributes"]["url"])))
            and len(manifest["name"]) <= 34
            and all(_PERMISSION_OF_EVENT.get(event) in granted for event in manifest["default_events"])
        )
        if not is_valid:
            return web.Response(status=422, text="Invalid GitHub App configuration")
        organization = request.match_info.get("organization")
        self.manifest, self._state = manifest, request.query["state"]
        self.owner = Account(organization, "Organization") if organization else Account("operator")
        form = '<form method="post" action="/settings/apps"><button>Create GitHub App</button></form>'
        return web.Response(text=form, content_type="text/html")

    async def confirm(self, request):
        self.permissions, self.events = self.manifest["default_permissions"], self.manifest["default_events"]
        self.webhook = self.manifest["hook_attributes"]["url"]
        raise web.HTTPFound(URL(self.manifest["redirect_url"]).update_query(code=self.new_code(), state=self._state))

    async def convert(self, request):
        """From here on only the new key and the new secret are good."""
        if request.match_info["code"] not in self._codes:
            raise Rejection(404, "Not Found")
        self._codes.remove(request.match_info["code"])
        key = rsa.generate_private_key(public_exponent=65537, key_size=2048)
        self._github.public_key = key.public_key()
        self.webhook_secret = secrets.token_hex(20) if self.makes_a_secret else None
        form = serialization.PrivateFormat.TraditionalOpenSSL
        pem = key.private_bytes(serialization.Encoding.PEM, form, serialization.NoEncryption()).decode()
        credentials = {"client_id": "Iv1.0", "client_secret": "unused", "webhook_secret": self.webhook_secret}
        return web.json_response({**self._app(), **credentials, "pem": pem}, status=201)

    async def get_app(self, request):
        self._verify_jwt(request)
        return web.json_response(self._app())

    async def list_installations(self, request):
        self._verify_jwt(request)
        owned = {each.installation.id: each for each in self._github.repositories if not each.installation.deleted}
        return page(request, [self._installation(each) for each in owned.values()], request.path)

    async def get_webhook(self, request):
        self._verify_jwt(request)
        if self.webhook is None:
            raise Rejection(404, "Not Found")
        masked = {"secret": "********"} if self.webhook_secret else {}
        config = {"url": self.webhook, "content_type": "json", "insecure_ssl": self.insecure_ssl}
        return web.json_response(config | masked)

    async def update_webhook(self, request):
        self._verify_jwt(request)
        self.webhook_secret = (await request.json())["secret"]
        return await self.get_webhook(request)

    def _app(self):
        slug = self._github.app_slug
        grants = {"permissions": self.permissions, "events": self.events}
        return {**shapes.app(self._github.app_id, slug, self.owner), **grants, "html_url": f"{self.site}/apps/{slug}"}

    def _installation(self, repository):
        installation, owner = repository.installation, repository.full_name.partition("/")[0]
        times = dict.fromkeys(("created_at", "updated_at"), shapes.timestamp(0))
        address = f"{self.site}/settings/installations/{installation.id}"
        return {
            **dict.fromkeys(("html_url", "access_tokens_url", "repositories_url"), address),
            **times,
            **dict.fromkeys(("single_file_name", "suspended_by")),
            "id": installation.id,
            "app_id": self._github.app_id,
            "app_slug": self._github.app_slug,
            # The description wants an account to have an enterprise's fields as well.
            "account": {**shapes.user(Account(owner)), "name": owner, "slug": owner, **times},
            "target_id": 1,
            "target_type": "User",
            "repository_selection": "selected",
            "permissions": installation.permissions,
            "events": self.events,
            "suspended_at": shapes.timestamp(0) if installation.suspended else None,
        }


def _is_address(text):
    return URL(text).scheme in ("http", "https") and bool(URL(text).host)
