"""These judge text only: no address here is contacted."""

import pytest
from cuda_medic.app_setup.addresses import apps_settings_url, unreachable_because
from cuda_medic.app_setup.findings import of_webhook
from cuda_medic.app_setup.manifest import Choices
from cuda_medic.github.registration import WebhookConfig

CLOUD, ENTERPRISE = "https://api.github.com", "https://git.example.org:8443/api/v3"


@pytest.mark.parametrize(
    ("api_url", "organization", "page"),
    [
        (CLOUD, None, "https://github.com/settings/apps"),
        (CLOUD, "lab", "https://github.com/organizations/lab/settings/apps"),
        (ENTERPRISE, "lab", "https://git.example.org:8443/organizations/lab/settings/apps"),
        ("https://api.example.org/api/v3", None, "https://api.example.org/settings/apps"),
        ("https://api.lab.ghe.com", None, "https://lab.ghe.com/settings/apps"),
    ],
)
def test_githubs_pages_follow_from_its_api(api_url, organization, page):
    assert apps_settings_url(api_url, organization) == page


@pytest.mark.parametrize(
    ("address", "from_cloud", "from_enterprise"),
    [
        ("https://medic.example.org", True, True),
        ("http://10.0.0.5:3000", False, True),
        ("http://gpu-box", False, True),
        ("https://medic.local", False, True),
        ("http://localhost:3000", False, False),
        ("http://[::1]:3000", False, False),
        ("http://0.0.0.0:3000", False, False),
        ("ftp://medic.example.org", False, False),
        ("https://medic.example.org:port", False, False),
        ("", False, False),
    ],
)
def test_which_addresses_github_can_reach(address, from_cloud, from_enterprise):
    assert [not unreachable_because(address, api) for api in (CLOUD, ENTERPRISE)] == [from_cloud, from_enterprise]


@pytest.mark.parametrize("ending", ["", "/", "/webhook"])
def test_the_webhooks_path_is_added_once(ending):
    manifest = Choices(f"https://example.org/medic{ending}", "medic").manifest("http://localhost:3000/setup")
    assert manifest["hook_attributes"]["url"] == "https://example.org/medic/webhook"


@pytest.mark.parametrize(
    ("url", "levels"),
    [("https://example.org/webhook", []), ("http://example.org/webhook", ["warning"]), ("http://localhost", ["fault"])],
)
def test_what_verify_makes_of_a_webhooks_address(url, levels):
    assert [each.level for each in of_webhook(WebhookConfig(url=url, secret="*"), CLOUD, "")] == levels
