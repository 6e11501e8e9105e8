"""The ways in take the same options as `World`, with the same defaults."""

import inspect

import pytest

import lethe_api
from lethe_api import World
from lethe_api.http.village import reading
from lethe_api.mcp.village_tools import village_tools

ROUTES = {handler.handler_name: handler.fn for handler in reading.ROUTES}
METHODS = {"village": "show", "interview": "ask"}


def defaults(function):
    """Nothing and an empty list both mean that it was left out."""
    parameters = inspect.signature(function).parameters.items()
    return {
        name: None if each.default == () else each.default
        for name, each in parameters
        if each.default is not each.empty
    }


@pytest.mark.parametrize("route", ROUTES)
def test_a_reading_route_has_the_options_of_its_method(route):
    assert defaults(ROUTES[route]) == defaults(getattr(World, METHODS.get(route, route)))


@pytest.mark.parametrize("name", ["show", "chronicle", "villager", "search", "ask", "trace", "diff", "fork"])
def test_a_village_tool_has_the_options_of_its_method_but_cannot_choose_a_model(name):
    schema = village_tools(lambda _: None)[f"village_{name}"].listing.input_schema
    options = schema["properties"].keys() - {"branch", *schema.get("required", ())}
    expected = defaults(getattr(World, METHODS.get(name, name)))
    for option in ("mind", "remember", "id"):  # village_talk remembers, so that village_ask can be read-only
        expected.pop(option, None)
    assert {option: schema["properties"][option].get("default") for option in options} == expected


def test_a_notebook_can_complete_every_public_name():
    assert all(getattr(lethe_api, name) and name in dir(lethe_api) for name in lethe_api.__all__)
