"""Every page goes out with these headers."""

from aiohttp import web

from cuda_medic.rendering import render

_HEADERS = {
    # A second wall behind the escaping: nothing inline runs, and nothing loads from another host.
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; base-uri 'none'; "
        "frame-ancestors 'none'"
    ),
    "Referrer-Policy": "strict-origin",  # The set-up page's address holds its token.
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def page(template: str, status: int = 200, **values: object) -> web.Response:
    body = render(template, **values).encode(errors="replace")
    return web.Response(status=status, body=body, content_type="text/html", charset="utf-8", headers=_HEADERS)
