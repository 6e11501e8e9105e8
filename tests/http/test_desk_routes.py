"""The desk over HTTP."""

from tests.http.client import refusal


def test_the_routes_give_what_python_does_in_each_form(served, grain_thief):
    table = grain_thief.rumour_table("2d6")
    assert served.get("desk", limit=3) == grain_thief.desk(limit=3).to_dict()
    assert served.get("talk") == grain_thief.talk().to_dict()
    assert served.get("rumour-table", die="2d6") == table.to_dict()
    assert served.get("brief", since=100) == grain_thief.brief(since=100).to_dict()

    sheet = served.http.get("/api/rumour-table?die=2d6&format=csv")
    assert (sheet.text, sheet.headers["Content-Type"]) == (table.csv(), "text/csv; charset=utf-8")
    assert served.http.get("/api/brief?format=markdown").text == grain_thief.brief().markdown()
    assert "d20" in refusal(served.http.get("/api/rumour-table?die=coin"), 400)
