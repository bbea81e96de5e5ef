"""The forms of GitHub's replies: errors, redirects and pages."""

from aiohttp import web


class Rejection(Exception):
    """Ends a request with one of GitHub's error bodies."""

    def __init__(self, status, message, headers=None, **more):
        body = {"message": message, "documentation_url": "https://github.example/docs", **more}
        self.response = web.json_response(body, status=status, headers=headers)


def moved(request, path):
    location = str(request.url.with_path(path, keep_query=True))
    return Rejection(301 if request.method == "GET" else 307, "Moved Permanently", {"Location": location}, url=location)


def page(request, items, path):
    """As on GitHub, the next page's address names the repository by its id."""
    size = min(int(request.query.get("per_page", 30)), 100)
    number = int(request.query.get("page", 1))
    response = web.json_response(items[(number - 1) * size : number * size])
    if number * size < len(items):
        following = request.url.with_path(path, keep_query=True).update_query(page=number + 1)
        response.headers["Link"] = f'<{following}>; rel="next"'
    return response
