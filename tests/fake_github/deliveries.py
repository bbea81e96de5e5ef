"""GitHub's side of the webhook: signed deliveries."""

import hashlib
import hmac
import json
import uuid
from dataclasses import dataclass
from http.client import HTTPConnection
from urllib.parse import urlsplit

WEBHOOK_SECRET = "a secret for the tests"


@dataclass
class Reply:
    status: int
    text: str
    delivery: str | None = None


def sign(body, secret=WEBHOOK_SECRET):
    return "sha256=" + hmac.new(secret.encode(), body, hashlib.sha256).hexdigest()


def deliver(url, payload, event="issues", delivery=None, headers=None):
    """Sends bytes as they are and anything else as JSON. A header set to None is left out."""
    body = payload if isinstance(payload, bytes) else json.dumps(payload).encode()
    delivery = delivery or str(uuid.uuid4())
    headers = {
        "Content-Type": "application/json",
        "User-Agent": "GitHub-Hookshot/fake",
        "X-GitHub-Event": event,
        "X-GitHub-Delivery": delivery,
        "X-Hub-Signature-256": sign(body),
        **(headers or {}),
    }
    reply = request("POST", url, body, {name: value for name, value in headers.items() if value is not None})
    return Reply(reply.status, reply.text, delivery)


def request(method, url, body=None, headers=None):
    address = urlsplit(url)
    connection = HTTPConnection(address.netloc, timeout=60)
    try:
        connection.request(method, address.path, body, headers or {})
        response = connection.getresponse()
        return Reply(response.status, response.read().decode())
    finally:
        connection.close()
