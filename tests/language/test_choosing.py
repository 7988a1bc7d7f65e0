"""How a caller chooses a language, and what is no language tag."""

import pytest
from click.testing import CliRunner

import referee
from referee.cli import main
from tests.support import DATA, ZOO, refused


def test_every_route_takes_lang_and_accept_language_changes_nothing(client):
    url, body = f"/v1/games/{ZOO}/new", {"players": ["Ana", "Ben"]}
    english = client.post(url, json=body).data
    assert client.post(url, json=body, headers={"Accept-Language": "de"}).data == english
    assert client.post(f"{url}?lang=de", json=body).data != english
    assert client.get("/nowhere?lang=pl").json["detail"] != client.get("/nowhere").json["detail"]
    assert client.get(f"/v1/games/{ZOO}?lang=de").json["pieces"]["pond"] == "Teich"
    [report] = client.post("/v1/audit?lang=de", data="hello").json["reports"]
    assert "Expected" not in report["problem"]["detail"]


@pytest.mark.parametrize("path", [f"/v1/games/{ZOO}/new", "/v1/audit"])
def test_what_is_no_language_tag_is_refused_with_the_languages(client, path):
    response = client.post(f"{path}?lang=deutsch", json={"players": ["Ana", "Ben"]})
    assert (response.status_code, '"en", "de" or "pl"' in response.json["detail"]) == (422, True)
    assert refused(referee.catalogue, lang="deutsch")["code"] == "invalid_request"


TAGS = {"en-US": "en", "de-AT": "de", "DE": "de", "pl_PL": "pl", "pl_PL.UTF-8": "pl", "": "en"}
LACKING = {"fr-FR": "en", "zh-Hans-CN": "en", "es-419": "en", "fil": "en"}


@pytest.mark.parametrize(("tag", "code"), (TAGS | LACKING).items())
def test_a_browsers_or_a_shells_tag_works_as_it_is(client, tag, code):
    for path in ("/v1/games", "/page/words.json", "/nowhere"):
        assert client.get(f"{path}?lang={tag}").data == client.get(f"{path}?lang={code}").data
    by_tag, by_code = (client.post(f"/v1/audit?lang={lang}", data="hello") for lang in (tag, code))
    assert (by_tag.status_code, by_tag.data) == (200, by_code.data)
    assert referee.catalogue(lang=tag) == referee.catalogue(lang=code)
    by_tag, by_code = (
        CliRunner().invoke(main, ["check", str(DATA / "valid.txt"), "--lang", lang])
        for lang in (tag, code)
    )
    assert (by_tag.exit_code, by_tag.stdout) == (0, by_code.stdout)
    assert ("Using English" in by_tag.stderr) == (tag in LACKING)


@pytest.mark.parametrize("tag", ["deutsch", "de,en;q=0.9", "de-", "de\n", "../de"])
def test_the_command_refuses_what_is_no_tag(tag):
    result = CliRunner().invoke(main, ["check", str(DATA / "valid.txt"), "--lang", tag])
    assert (result.exit_code, '"en", "de" or "pl"' in result.stderr) == (2, True)


@pytest.mark.parametrize("query", ["lang=xx", "lang=no tag", "lang=de&lang=pl"])
def test_the_health_check_ignores_lang(client, query):
    assert client.get(f"/healthz?{query}").json == {"status": "ok"}
