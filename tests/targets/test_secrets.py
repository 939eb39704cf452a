import json

import pytest

from eval_assets.core.errors import CannotEvaluate
from eval_assets.run.handoff import Handoff, HandoffFolder
from eval_assets.targets import CannotStart
from eval_assets.telemetry.secrets import read_secret, redact, storable
from tests.targets.conftest import ask, cases

KEY = "k3y/with+Signs=0123"


@pytest.mark.parametrize(
    "name",
    [
        "OPENAI_API_KEY",
        "GH_TOKEN",
        "PGPASSWORD",
        "AWS_SECRET_ACCESS_KEY",
        "SLACK_WEBHOOK_URL",
        "SENTRY_DSN",
        "my_apikey",
    ],
)
def test_values_of_secret_variables_go(monkeypatch, name):
    monkeypatch.setenv(name, KEY + "\n")
    assert redact(f"{KEY}, k3y%2Fwith%2BSigns%3D0123") == "[redacted], [redacted]"


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("MAX_TOKENS", "1000000"),
        ("TOKENIZERS_PARALLELISM", "disabled"),
        ("SSH_AUTH_SOCK", "/run/agent"),
        ("OLDPWD", "/home/app"),
        ("MONKEY", "capuchin"),
        ("API_KEY", "x"),
        ("POSTGRES_PASSWORD", "postgres"),
    ],
)
def test_other_variables_stay(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    assert redact(value) == value


def test_a_variable_read_as_a_secret_is_one(monkeypatch):
    monkeypatch.setenv("GATEWAY", KEY)
    assert redact(read_secret("GATEWAY")) == "[redacted]"


def test_a_password_inside_a_variable_goes_too(monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "postgresql://app:hunter%402@db/leads")
    assert redact("wrong password hunter@2") == "wrong password [redacted]"


@pytest.mark.parametrize(
    "text",
    [
        "postgresql://app:hunter2@db:5432/leads",
        "postgresql://app:p@hunter2@db/leads",
        "postgresql://app:p/hunter2@db/leads",
        "redis://:hunter2@cache",
        "https://hunter2@git.example/repo",
        "host=db password=hunter2 user=app",
        "password='two hunter2'",
        "Server=db;Pwd={a;hunter2};",
        "https://api.example/v1?key=hunter2&page=2",
        "{'Authorization': 'Bearer hunter2.abc-def'}",
        '{"api_key": "hunter2"}',
        "Authorization: Bearer abcdefgh",
        "Authorization: Basic hunter2==",
        "https://hooks.slack.com/services/T0/B0/hunter2",
        "Incorrect key sk-proj-hunter2hunter2hunter2",
    ],
)
def test_credentials_go_by_their_shape(text):
    assert "hunter2" not in redact(text) and "abcdefgh" not in redact(text)
    assert redact(redact(text)) == redact(text)


@pytest.mark.parametrize(
    "text",
    [
        "a bearer token is missing",
        "cannot reach http://127.0.0.1:8000/users/a@b.example",
        "max_tokens=100, task-list-of-considerable-length-here",
    ],
)
def test_ordinary_text_stays(text):
    assert redact(text) == text


LEAKING = """
    import os
    KEY = os.environ["SHOP_KEY"]
    def fail(): raise OSError("x" * 1980 + KEY)
    def die(): print(KEY, "x" * 590); os._exit(1)
    def answer(q): return eval(q)
"""


def test_errors_hold_no_secret(opened, monkeypatch):
    monkeypatch.setenv("SHOP_KEY", KEY)
    with opened(LEAKING) as target:
        replies = target.call(cases("fail()", "die()"), None)
    assert KEY[:5] not in repr(replies) and KEY[-5:] not in repr(replies)
    with pytest.raises(CannotStart, match="redacted"), opened(LEAKING + "\n    int(KEY)"):
        pass


def test_an_output_is_graded_as_it_was_given(opened, monkeypatch):
    monkeypatch.setenv("SHOP_KEY", KEY)
    with opened(LEAKING) as target:
        assert ask(target, "KEY") == [KEY]


BODY = "Ab1" * 12


@pytest.mark.parametrize(
    "key",
    [
        *(start + BODY for start in ("sk-", "sk-proj-", "sk-ant-api03-", "sk_live_", "gsk_")),
        *(start + BODY for start in ("ghp_", "github_pat_", "hf_", "AIza", "xoxb-", "lsv2_pt_")),
        "AKIA" + "A1" * 8,
        f"eyJ{BODY}.{BODY}.{BODY}",
        f"-----BEGIN RSA PRIVATE KEY-----\n{BODY}\n{BODY}\nab==\n-----END RSA PRIVATE KEY-----",
    ],
)
def test_a_key_of_a_well_known_form_is_not_storable(key):
    assert storable({key: [f"Use:{key}.", 1]}) == {"[redacted]": ["Use:[redacted].", 1]}
    assert storable(json.dumps(f"a\n{key}")) == '"a\\n[redacted]"'
    assert storable(f"\u9375{key}") == "\u9375[redacted]"


def test_what_only_resembles_a_key_is_storable(monkeypatch):
    monkeypatch.setenv("SORT_KEY", "created_at")
    text = (
        "ORDER BY created_at, sk-learn-in-a-single-afternoon, task-2024-list-of-considerable-size, "
        "password=example, http://host:8000/a@b.example, hf_hub_download_with_a_long_name_here"
    )
    assert storable(text) == text


def test_pieces_of_a_quoted_key_go_too():
    assert storable(f'new: "{BODY[:9]}", "Python"', quoting=f"Python sk-{BODY}") == (
        'new: "[redacted]", "Python"'
    )


def test_steps_hand_on_a_secret_without_writing_it(tmp_path, monkeypatch):
    monkeypatch.setenv("SHOP_KEY", 'a"\u00e9' + KEY)
    files, replies = HandoffFolder(tmp_path), ['It is a"\u00e9' + KEY, "\0SHOP_KEY.0\0"]
    handoff = Handoff("replies", list[str])
    files.put(handoff, replies)
    assert KEY not in (tmp_path / "replies.json").read_text()
    assert files.get(handoff) == replies
    monkeypatch.delenv("SHOP_KEY")
    with pytest.raises(CannotEvaluate, match="SHOP_KEY"):
        files.get(handoff)
