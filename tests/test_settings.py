from pathlib import Path

import pytest
from cuda_medic.settings import SettingsError, load_app_settings, load_token_settings

pytestmark = pytest.mark.usefixtures("no_settings")


@pytest.fixture
def configure(monkeypatch, private_key):
    def configure(**changes):
        for name, value in ({"APP_ID": "7", "PRIVATE_KEY": private_key, "WEBHOOK_SECRET": "hush"} | changes).items():
            monkeypatch.setenv(f"CUDA_MEDIC_{name}", value)

    return configure


def test_a_copy_of_the_example_file_sets_nothing():
    Path(".env").write_bytes((Path(__file__).parents[1] / ".env.example").read_bytes())
    assert (load_app_settings(), load_token_settings()) == (None, None)


def test_defaults_and_hidden_secrets(configure):
    configure()
    settings = load_app_settings()
    assert (settings.api_url, settings.database_url) == ("https://api.github.com", "sqlite:///cuda-medic.sqlite")
    assert "hush" not in repr(settings)
    assert "PRIVATE" not in repr(settings)


def test_the_environment_wins_over_the_file(monkeypatch, private_key):
    Path("app.pem").write_text(private_key)
    lines = ["CUDA_MEDIC_APP_ID=1", "CUDA_MEDIC_PRIVATE_KEY_PATH=app.pem", "CUDA_MEDIC_WEBHOOK_SECRET=a${b}"]
    Path(".env").write_text("\r\n".join(lines), encoding="utf-8-sig")
    assert load_app_settings().app_id == "1"
    monkeypatch.setenv("CUDA_MEDIC_APP_ID", "Iv23liAbC")
    settings = load_app_settings()
    assert (settings.app_id, settings.webhook_secret, settings.private_key) == ("Iv23liAbC", "a${b}", private_key)


def test_a_key_may_be_written_on_one_line(configure, private_key):
    configure(PRIVATE_KEY=private_key.replace("\n", "\\n"))
    assert load_app_settings().private_key == private_key


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"WEBHOOK_SECRET": " "}, "Missing: CUDA_MEDIC_WEBHOOK_SECRET$"),
        ({"APP_ID": "", "PRIVATE_KEY": ""}, "Missing: CUDA_MEDIC_APP_ID, CUDA_MEDIC_PRIVATE_KEY .or"),
        ({"APP_ID": "my-app"}, "CUDA_MEDIC_APP_ID must be"),
        ({"PRIVATE_KEY": "hush"}, "CUDA_MEDIC_PRIVATE_KEY does not give an RSA private key"),
        ({"PRIVATE_KEY_PATH": "app.pem"}, "not both"),
        ({"PRIVATE_KEY": "", "PRIVATE_KEY_PATH": "absent.pem"}, "cannot read absent.pem"),
        ({"PRIVATE_KEY": "", "PRIVATE_KEY_PATH": "-----BEGIN RSA PRIVATE KEY-----hush"}, "holds a key, not a path"),
        ({"GITHUB_API_URL": "github.example"}, "CUDA_MEDIC_GITHUB_API_URL must be"),
        ({"GITHUB_API_URL": "https://github.example:port"}, "CUDA_MEDIC_GITHUB_API_URL must be"),
        ({"DATABASE_URL": "mysql://user:hush@db.example/jobs"}, "CUDA_MEDIC_DATABASE_URL must be"),
        ({"ALLOWED_OWNERS": "lab/project"}, "CUDA_MEDIC_ALLOWED_OWNERS must list"),
        ({"ALLOWED_OWNERS": ","}, "CUDA_MEDIC_ALLOWED_OWNERS must list"),
        ({"DATABASE_URL": "sqlite:///:memory:"}, "CUDA_MEDIC_DATABASE_URL must be"),
    ],
)
def test_an_unusable_setting_is_named_and_no_secret_shown(configure, changes, message):
    configure(**changes)
    with pytest.raises(SettingsError, match=message) as caught:
        load_app_settings()
    assert "hush" not in str(caught.value)


def test_a_file_in_another_encoding_is_named():
    Path(".env").write_text("CUDA_MEDIC_APP_ID=1", encoding="utf-16")
    with pytest.raises(SettingsError, match=r"cannot read \.env"):
        load_app_settings()


def test_a_workflow_supplies_the_address_of_its_github(monkeypatch):
    monkeypatch.setenv("GITHUB_TOKEN", "ghs_token\n")
    monkeypatch.setenv("GITHUB_API_URL", "https://github.example/api/v3/")
    settings = load_token_settings()
    assert (settings.token, settings.api_url) == ("ghs_token", "https://github.example/api/v3")


@pytest.mark.parametrize(
    ("api", "hosts", "origins"),
    [
        ("https://git.example/api/v3", "", ("https://git.example", "https://media.git.example")),
        ("http://127.0.0.1:8/api/v3", "", ("http://127.0.0.1:8",)),
        ("https://git.example/api/v3", "A.example, http://b.example:81/", ("https://a.example", "http://b.example:81")),
    ],
)
def test_attachments_come_from_the_github_in_use_unless_hosts_are_listed(no_settings, monkeypatch, api, hosts, origins):
    monkeypatch.setenv("GITHUB_TOKEN", "ghs_token")
    monkeypatch.setenv("CUDA_MEDIC_GITHUB_API_URL", api)
    monkeypatch.setenv("CUDA_MEDIC_ATTACHMENT_HOSTS", hosts)
    assert load_token_settings().attachment_origins == origins


@pytest.mark.parametrize("hosts", ["*.example.com", "a.example/files", "ftp://a.example", "a.example:99999", ","])
def test_an_attachment_host_is_a_whole_name(no_settings, monkeypatch, hosts):
    monkeypatch.setenv("GITHUB_TOKEN", "ghs_token")
    monkeypatch.setenv("CUDA_MEDIC_ATTACHMENT_HOSTS", hosts)
    with pytest.raises(SettingsError, match="CUDA_MEDIC_ATTACHMENT_HOSTS must list"):
        load_token_settings()
