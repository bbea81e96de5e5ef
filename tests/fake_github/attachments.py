"""Uploads as GitHub serves them: an address on the site that redirects to a signed one in storage."""

import asyncio
import html
import secrets
import threading
import uuid
from dataclasses import dataclass, field
from urllib.parse import quote

from aiohttp import web

from tests.fake_github.state import new_id


@dataclass
class Upload:
    url: str
    markdown: str
    data: bytes
    stored_at: str
    """Where the site sends a download. Tests may point it anywhere on loopback."""
    signature: str = field(default_factory=secrets.token_hex)
    is_private: bool = False
    status: int = 200
    content_type: str = "application/octet-stream"
    tells_its_size: bool = True
    hangs: bool = False
    downloads: int = 0


class Uploads:
    def __init__(self):
        self.origin = None
        self.requests = []
        self.closing = threading.Event()
        self._on_site, self._in_storage = {}, {}

    def add_routes(self, app):
        app.router.add_get("/user-attachments/{rest:.*}", self._site)
        app.router.add_get("/signed/{key}", self._storage)

    def file(self, name, data, **details):
        url = f"{self.origin}/user-attachments/files/{new_id()}/{quote(name, safe='')}"
        return self._add(url, f"[log]({url})", f"{new_id()}", data, details)

    def image(self, data, **details):
        key = uuid.uuid4()
        url = f"{self.origin}/user-attachments/assets/{key}"
        return self._add(url, f'<img width="800" alt="Image" src="{url}" />', f"{new_id()}-{key}.png", data, details)

    def rendered(self, request, body):
        """What the `full` media type adds, as far as it matters here: an image gets a signed address, a file none."""
        if request.headers.get("Accept") != "application/vnd.github.full+json":
            return {}
        images = [each for url, each in self._on_site.items() if url in (body or "") and "/assets/" in url]
        return {"body_html": "".join(f'<img src="{html.escape(self.signed(each))}" alt="Image">' for each in images)}

    def signed(self, upload):
        return f"{upload.stored_at}?jwt={upload.signature}&scope=a%2Fb"

    def _add(self, url, markdown, key, data, details):
        data = data.encode() if isinstance(data, str) else data
        upload = Upload(url, markdown, data, f"{self.origin}/signed/{key}", **details)
        self._on_site[url] = self._in_storage[key] = upload
        return upload

    async def _site(self, request):
        self.requests.append(request)
        upload = self._on_site.get(self.origin + request.raw_path)
        if upload is None or upload.is_private:
            return web.Response(status=404, text="Not Found")
        response = web.Response(status=302, headers={"Location": self.signed(upload)})
        response.set_cookie("_gh_sess", "visitor")
        return response

    async def _storage(self, request):
        self.requests.append(request)
        upload = self._in_storage.get(request.match_info["key"])
        if "Authorization" in request.headers:
            return web.Response(status=400, text="Only one auth mechanism allowed")
        if upload is None or not request.raw_path.endswith(f"?jwt={upload.signature}&scope=a%2Fb"):
            return web.Response(status=403, text="The signature does not match")
        upload.downloads += 1
        if upload.hangs:
            await asyncio.to_thread(self.closing.wait)
        response = web.Response(status=upload.status, body=upload.data, content_type=upload.content_type)
        if not upload.tells_its_size:
            response.enable_chunked_encoding()
        return response
