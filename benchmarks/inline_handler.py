"""The baseline: gidgethub as its tutorial uses it, posting before it answers.

It gets every advantage: a fixed comment, a cached token, no reading of the issue and no database.
"""

import os

import aiohttp
from aiohttp import web
from gidgethub import apps
from gidgethub.aiohttp import GitHubAPI
from gidgethub.sansio import Event

APP_ID, PRIVATE_KEY, SECRET, API_URL = (
    os.environ[f"CUDA_MEDIC_{name}"] for name in ("APP_ID", "PRIVATE_KEY", "WEBHOOK_SECRET", "GITHUB_API_URL")
)


async def create_app():
    api = GitHubAPI(aiohttp.ClientSession(), "inline-handler", base_url=API_URL)
    tokens = {}

    async def handle(request):
        event = Event.from_http(request.headers, await request.read(), secret=SECRET)
        installation = event.data["installation"]["id"]
        if installation not in tokens:
            tokens[installation] = await apps.get_installation_access_token(
                api, installation_id=installation, app_id=APP_ID, private_key=PRIVATE_KEY
            )
        path = f"/repos/{event.data['repository']['full_name']}/issues/{event.data['issue']['number']}/comments"
        await api.post(path, data={"body": "Try a smaller batch."}, oauth_token=tokens[installation]["token"])
        return web.Response(status=202)

    app = web.Application()
    app.router.add_post("/webhook", handle)
    return app


if __name__ == "__main__":
    web.run_app(create_app(), host="127.0.0.1", port=0, access_log=None)
