"""The server's settings, from flags and from the environment."""

import pytest

from referee.api.settings import from_environment


def test_a_flag_wins_over_the_environment(monkeypatch):
    monkeypatch.setenv("REFEREE_PORT", "9000")
    monkeypatch.setenv("REFEREE_BODY_BYTES", "128K")
    settings = from_environment(
        {"port": "9001", "origins": "https://a.example, http://localhost:3000"}
    )
    assert (settings.host, settings.port, settings.limits.body_bytes) == ("127.0.0.1", 9001, 131072)
    assert settings.origins == ("https://a.example", "http://localhost:3000")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PORT", "http"),
        ("WORKERS", "0"),
        ("ORIGINS", "https://a.example/"),
        ("ORIGINS", "*,https://a.example"),
        ("AUDIT_BYTES", "lots"),
        ("HOST", ""),
    ],
)
def test_a_bad_setting_is_named(monkeypatch, name, value):
    monkeypatch.setenv(f"REFEREE_{name}", value)
    with pytest.raises(ValueError, match=f"^REFEREE_{name} must be "):
        from_environment()
