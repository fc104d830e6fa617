"""A host serves its own page and other programs, and tells any other page to update."""

import pytest

from nanchang.server.client_files import ClientFiles

BROWSER = "Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/120.0 Mobile Safari/537.36"
VERSION = ClientFiles().version


@pytest.mark.parametrize("named", [{}, {"X-Version": "0" * 16}])
def test_another_page_is_refused_before_anything_is_done(person, named):
    ann = person()
    response = ann.http.post("/api/tables", json={"name": "阿婆"}, headers={"User-Agent": BROWSER, **named})
    assert (response.status_code, response.headers["X-Version"]) == (409, VERSION)
    assert "update" in response.json()["error"][1]
    assert ann.http.get("/api/tables", headers={"User-Agent": BROWSER, "X-Version": VERSION}).json() == []


def test_another_page_is_told_the_version_and_never_reaches_the_table(person):
    ann = person()
    tab = ann.knock(ann.open_table(), user_agent_header=BROWSER)
    assert tab.hear()["version"] == VERSION
    refusal = tab.hear()
    assert refusal["kind"] == "not_found" and "update" in refusal["text"][1]


def test_a_browser_needs_no_version_for_a_link_or_a_documented_route(person):
    ann = person()
    table, unknown = ann.open_table(), "0" * 32
    ann.http.headers["User-Agent"] = BROWSER
    for path in ("/api/voice", f"/api/tables/{table}/voices"):
        assert ann.http.get(path).status_code == 200
    for path in (f"/api/clips/{unknown}", f"/api/matches/{unknown}/card", f"/api/pads/{unknown}/card"):
        assert ann.http.get(path).status_code == 404
    del ann.http.headers["Authorization"]
    assert ann.http.get(f"/api/matches/{unknown}/record").status_code == 404
