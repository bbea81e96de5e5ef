"""What GitHub's record of the App means for the set-up, and how to mend each fault. No I/O."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from cuda_medic.app_setup.addresses import is_unencrypted, unreachable_because
from cuda_medic.app_setup.manifest import app_file
from cuda_medic.github.registration import AppRecord, Grants, Installation, RecentDelivery, WebhookConfig

_LEVELS = ("none", "read", "write", "admin")
# A signed request is dated 60 s back, and ends 60 s before GitHub's limit.
_CLOCK_FAULT_SECONDS = 60
_CLOCK_WARNING_SECONDS = 20


@dataclass(frozen=True)
class Finding:
    subject: str
    level: Literal["ok", "warning", "fault", "skipped"]
    text: str
    remedy: str = ""


def of_clock(ahead: float) -> Finding:
    if abs(ahead) < _CLOCK_WARNING_SECONDS:
        return Finding("clock", "ok", "It agrees with GitHub's.")
    return Finding(
        "clock",
        "fault" if abs(ahead) >= _CLOCK_FAULT_SECONDS else "warning",
        f"It is {abs(ahead):.0f} s {'ahead of' if ahead > 0 else 'behind'} GitHub's, "
        f"which refuses the key from {_CLOCK_FAULT_SECONDS} s on.",
        "Turn on time synchronisation, on Linux with `sudo timedatectl set-ntp true`.",
    )


def of_permissions(app: AppRecord, settings_url: str) -> Finding:
    wanted = app_file().default_permissions
    if missing := _beyond(wanted, app.permissions):
        remedy = f"Grant that at {settings_url}/permissions, and then approve it in each installation."
        return Finding("permissions", "fault", f"The App lacks {missing}.", remedy)
    if unused := _beyond(app.permissions, wanted):
        remedy = f"Take that away at {settings_url}/permissions."
        return Finding("permissions", "warning", f"The App has more than it needs: {unused}.", remedy)
    return Finding("permissions", "ok", f"{_beyond(wanted, {})}.")


def of_events(app: AppRecord, settings_url: str) -> Finding:
    if missing := _missing_events(app):
        remedy = f'Tick that under "Subscribe to events" at {settings_url}/permissions.'
        return Finding("events", "fault", f"The App does not hear {missing}.", remedy)
    return Finding("events", "ok", f"{', '.join(app_file().default_events)}.")


def of_installations(installations: Sequence[Installation], app: AppRecord) -> Iterator[Finding]:
    if not installations:
        remedy = f"Install it on a repository at {app.html_url}/installations/new."
        yield Finding("installations", "fault", "The App is installed nowhere.", remedy)
        return
    working = [
        each for each in installations if not each.suspended_at and not _beyond(app.permissions, each.permissions)
    ]
    if working:
        yield Finding("installations", "ok", f"{len(working)} at work: {', '.join(map(_owner, working[:10]))}.")
    for each in installations:
        if each not in working:
            state, step = (
                ("is suspended", "Unsuspend it") if each.suspended_at else ("waits for approval", "Approve it")
            )
            lacks = "" if each.suspended_at else f" of {_beyond(app.permissions, each.permissions)}"
            text, remedy = f"That of {_owner(each)} {state}{lacks}.", f"{step} at {each.html_url}."
            yield Finding("installations", "warning" if working else "fault", text, remedy)


def of_webhook(config: WebhookConfig, api_url: str, settings_url: str) -> Iterator[Finding]:
    """Nothing where all is well."""
    set_address = f"At {settings_url}, set the Webhook URL to https://YOUR-HOST/webhook."
    if reason := unreachable_because(config.url, api_url):
        yield Finding("webhook", "fault", f"Its address {config.url!r} will not work: {reason}.", set_address)
        return
    if not config.secret:
        remedy = f"At {settings_url}, set the webhook's Secret to the value of CUDA_MEDIC_WEBHOOK_SECRET."
        yield Finding("webhook", "fault", "GitHub has no secret to sign with, so every delivery is refused.", remedy)
    if is_unencrypted(config.url):
        yield Finding("webhook", "warning", "Issues are sent to it without encryption.", set_address)
    if str(config.insecure_ssl) != "0":
        remedy = f"Enable SSL verification at {settings_url}."
        yield Finding("webhook", "warning", "GitHub does not check its certificate.", remedy)


def of_deliveries(newest_first: Sequence[RecentDelivery], settings_url: str) -> Finding:
    # GitHub pings a new App before its server has the credentials, so that failure means nothing.
    attempts = [each for each in newest_first if each.event != "ping" or each.succeeded]
    if not attempts:
        remedy = "Comment /diagnose on an issue, and run this again."
        return Finding("deliveries", "warning", "GitHub has sent no event in the last few days.", remedy)
    redeliver = f"A running server asks for them again by itself; or choose Redeliver at {settings_url}/advanced."
    latest = attempts[0]
    if not latest.succeeded:
        text = f"The latest ({latest.event}, {latest.delivered_at:%Y-%m-%d %H:%M} UTC) failed: {latest.status}."
        return Finding("deliveries", "fault", text, f"{remedy_for_status(latest.status_code)} {redeliver}")
    every, arrived = {each.guid for each in attempts}, {each.guid for each in attempts if each.succeeded}
    if lost := every - arrived:
        text = f"The latest arrived, but {len(lost)} of the last {len(every)} did not."
        return Finding("deliveries", "warning", text, redeliver)
    return Finding("deliveries", "ok", f"The last {len(every)} arrived." if len(every) > 1 else "The latest arrived.")


def remedy_for_status(status: int) -> str:
    """For what the webhook's address answered. 0 is no answer."""
    if status == 401:
        return "Make CUDA_MEDIC_WEBHOOK_SECRET and the webhook's Secret on GitHub the same, and restart the server."
    if status == 403:
        return "Let GitHub through the proxy or firewall, and check CUDA_MEDIC_ALLOWED_OWNERS."
    if status == 413:
        return "Let the proxy take bodies of up to 25 MB."
    if status == 503:
        return "The server has no App or no database: its /readyz and its log say which."
    if 300 <= status < 400:
        return "GitHub follows no redirect: make the final address the Webhook URL."
    if 200 <= status < 500:
        return "Make the Webhook URL lead to the server's path /webhook."
    return "Start `cuda-medic serve`, and check the DNS name, the certificate and the proxy or tunnel in front of it."


def _beyond(these: Mapping[str, str], those: Mapping[str, str]) -> str:
    """The permissions of `these` that `those` do not cover."""

    def rank(level: str) -> int:
        return _LEVELS.index(level) if level in _LEVELS else 0

    return ", ".join(f"{name}: {level}" for name, level in these.items() if rank(level) > rank(those.get(name, "none")))


def _missing_events(grants: Grants) -> str:
    return ", ".join(name for name in app_file().default_events if name not in grants.events)


def _owner(installation: Installation) -> str:
    return (installation.account.login if installation.account else "") or "an enterprise"
