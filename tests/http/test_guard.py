"""Who may speak to the server, and where it will listen."""

import sys
from pathlib import Path

import httpx
import pytest

from lethe_api import serving
from tests.http.client import refusal
from tests.served import Served

TOKEN = "a-long-secret"


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    with Served(tmp_path_factory.mktemp("guarded") / "world.lethe", "--paused", env={"LETHE_TOKEN": TOKEN}) as running:
        yield running


@pytest.fixture
def anonymous(guarded):
    with httpx.Client(base_url=guarded.url, trust_env=False) as client:
        yield client


@pytest.fixture
def unbound(monkeypatch):
    """Even if a refusal breaks, nothing listens beyond loopback."""
    monkeypatch.setattr(serving, "bind", lambda host, port: pytest.fail(f"It tried to listen on {host}."))


@pytest.mark.parametrize("host", ["localhost", "LOCALHOST:1234", "127.0.0.1:8090", "[::1]:8090"])
def test_any_name_for_loopback_is_answered(served, host):
    assert served.http.get("/api/pulse", headers={"Host": host, "Origin": f"http://{host}"}).status_code == 200


@pytest.mark.parametrize("host", ["village.example", "localhost.village.example", "127.0.0.1.example", "[::1", ""])
@pytest.mark.parametrize("route", ["/", "/api/health", "/api/scene", "/api/openapi.json"])
def test_another_host_is_refused(served, host, route):
    assert "only to localhost" in refusal(served.http.get(route, headers={"Host": host}), 403)


@pytest.mark.parametrize("origin", ["https://village.example", "null", "http://127.0.0.1:1", ""])
def test_a_page_from_elsewhere_can_neither_read_nor_act(served, origin):
    headers = {"Origin": origin}
    acted = served.http.post("/api/interventions", json={"kind": "scarcity", "resource": "grain"}, headers=headers)
    assert "other sites" in refusal(acted, 403)
    assert "other sites" in refusal(served.http.get("/api/scene", headers=headers), 403)
    assert served.get("interventions/pending") == []
    preflight = served.http.options("/api/clock", headers=headers | {"Access-Control-Request-Method": "POST"})
    assert "Access-Control-Allow-Origin" not in preflight.headers


def test_with_a_token_every_route_but_health_needs_it(guarded, anonymous):
    paths = guarded.get("openapi.json")["paths"] | {"/api/openapi.json": ["get"]}
    statuses = {(method, path): anonymous.request(method, path).status_code for path in paths for method in paths[path]}
    assert statuses.pop(("get", "/api/health")) == 200
    assert set(statuses.values()) == {401}


def test_the_page_itself_needs_no_token(anonymous):
    assert anonymous.get("/").status_code == 200


@pytest.mark.parametrize("given", ["Bearer wrong", f"Bearer {TOKEN[:-1]}", f"Digest {TOKEN}", TOKEN, "Bearer é"])
def test_a_wrong_token_is_refused(anonymous, given):
    response = anonymous.get("/api/pulse", headers={"Authorization": given.encode()})
    assert "Authorization: Bearer TOKEN" in refusal(response, 401)
    assert response.headers["WWW-Authenticate"] == "Bearer"


def test_with_the_token_any_host_is_answered_but_still_no_other_origin(guarded):
    def status(origin):
        return guarded.http.get("/api/pulse", headers={"Host": "village.example", "Origin": origin}).status_code

    assert (status("https://village.example"), status("https://other.example")) == (200, 403)


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "village.example", ""])
def test_it_will_not_listen_beyond_loopback_without_a_token(lethe, unbound, monkeypatch, host):
    monkeypatch.setenv("LETHE_TOKEN", "  ")
    result = lethe("serve", "--host", host)
    assert (result.code, "Set LETHE_TOKEN" in result.err) == (2, True)
    assert not Path("world.lethe").exists()


def test_a_token_that_cannot_travel_in_a_header_is_refused(lethe, unbound, monkeypatch):
    monkeypatch.setenv("LETHE_TOKEN", "sésame ouvre-toi")
    assert "only ASCII" in lethe("serve").err


def test_a_port_that_is_taken_is_refused_before_a_world_is_founded(lethe, served):
    result = lethe("serve", "--port", served.port)
    assert (result.code, "Choose another with --port" in result.err) == (2, True)
    assert not Path("world.lethe").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="The stand-in for a browser is a shell script.")
def test_open_hands_the_browser_the_address_with_the_token(tmp_path):
    opened = Path("opened")
    opened.touch()
    for launcher in map(Path, ("xdg-open", "open")):
        launcher.write_text('#!/bin/sh\necho "$1" > opened\n')
        launcher.chmod(0o700)
    with Served("world.lethe", "--open", env={"PATH": str(tmp_path), "LETHE_TOKEN": "a+b/c"}) as served:
        served.wait_for(lambda _: opened.read_text())
        assert opened.read_text() == f"{served.url}/#token=a%2Bb%2Fc\n"
