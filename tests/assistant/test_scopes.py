from datetime import datetime
from types import SimpleNamespace

import pytest
from mcp import Client, types

from lethe_api import AssistantMemory, LetheError, NotFoundError
from lethe_api.mcp.launch import launched
from lethe_core.assistant.projects import scope_of
from tests.mcp_client import Tools, environment


def counts(labels):
    return {each.name: each.count for each in labels}


def folder(path, *inside):
    for each in ("", *inside):
        (path / each).mkdir(parents=True, exist_ok=True)
    return path


def test_a_project_is_its_repository_and_two_of_one_name_stay_apart(tmp_path, monkeypatch):
    home = folder(tmp_path / "home", ".git", "notes")
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("USERPROFILE", str(home))
    api, other = folder(home / "work/api", ".git/worktrees/fix", "src"), folder(home / "play/api", ".git")
    (api / ".git/worktrees/fix/commondir").write_text("../..\n")
    (folder(home / "fix") / ".git").write_text(f"gitdir: {api}/.git/worktrees/fix\n")
    assert scope_of(api / "src") == scope_of(home / "fix") == scope_of(api) != scope_of(other)
    assert [scope_of(each).partition("@")[0] for each in (api, other, home / "notes")] == ["api", "api", "notes"]
    assert [scope_of(each) for each in (home, tmp_path, home.parents[-1])] == ["", "", ""]


@pytest.mark.anyio
@pytest.mark.parametrize("mode", ["legacy", "auto"])
async def test_the_scope_follows_the_clients_roots(store, tmp_path, monkeypatch, mode):
    one, two, working = (folder(tmp_path / name, ".git") for name in ("one é", "two", "working"))
    for name, value in environment(store, LETHE_SCOPE="auto").items():
        monkeypatch.setenv(name, value)
    monkeypatch.chdir(working)
    roots = [one]

    async def list_roots(_):
        return types.ListRootsResult(roots=[types.Root(uri=root.as_uri()) for root in roots])

    with launched(None, "main") as server:
        async with Client(server, list_roots_callback=list_roots, mode=mode) as client:
            lethe = Tools(client)
            assert (await lethe("remember", content="Deploy with make"))["scope"] == scope_of(one)
            assert (await lethe.resource("lethe://context/active"))["total"] == 1
            roots[:] = [two]
            assert (await lethe("recall", query="deploy"))["other_scopes"] == [scope_of(one)]
            assert (await lethe("list_recent"))["total"] == 0
            roots.clear()
            assert (await lethe("list_scopes"))["current"] == scope_of(working)


@pytest.fixture
def two(memory):
    """Projects a and b, and a shared memory, all linked."""
    shared = memory.remember("The team deploys on time", tags=["ops"]).id
    ours = memory.remember("The team deploys with make", scope="a", tags=["Ops"], related_to=shared).id
    old = memory.remember("The team deploys secret rockets", scope="b", name="Secret").id
    theirs = memory.remember("The team deploys secret kites", scope="b", tags=["secret"], supersedes=old).id
    edge = memory.link(ours, theirs, "secret tie").edge_id
    memory.link(shared, theirs, "knows")
    return SimpleNamespace(shared=shared, ours=ours, old=old, theirs=theirs, edge=edge)


def test_lists_show_every_scope_unless_one_is_given(store, two):
    with AssistantMemory(store, scope="a", embedder=False) as memory:
        assert (memory.list_recent().total, len(memory.get_context(two.ours).nodes)) == (3, 3)
        assert (memory.list_recent(scope="a").total, len(memory.get_context(two.ours, scope="a").nodes)) == (2, 2)
        with pytest.raises(NotFoundError, match="another scope, 'b'"):
            memory.get_context(two.theirs, scope="a")
        assert counts(memory.list_scopes().scopes) == {"": 1, "a": 1, "b": 1}
        assert counts(memory.list_tags().tags) == {"Ops": 2}


def test_an_empty_result_says_where_else_to_look_and_strengthens_nothing_there(memory, two):
    found = memory.recall("kites", scope="a")
    assert found.other_scopes == ("b",)
    assert "Another scope has a match: 'b'" in found.note
    assert "keyword only" in found.note
    assert memory.get_context(two.theirs).nodes[0].strength == 1


def test_a_move_keeps_the_id_and_links_and_takes_the_past_along(memory, two):
    assert memory.move("c", ids=two.theirs).moved == 2
    context = memory.get_context(two.theirs)
    assert ([card.scope for card in (context.nodes[0], *context.earlier)], len(context.edges)) == (["c", "c"], 3)
    last = memory.history(two.theirs).changes[-1]
    assert (last.action, last.scope) == ("moved", "c")
    memory.rebuild()
    assert [memory.recall("kites", scope=scope).total for scope in "bc"] == [0, 1]


def test_a_move_by_tag_or_scope_leaves_what_the_scope_only_sees(memory, two):
    assert memory.move("c", tag="ops", from_scope="a").moved == 1
    assert memory.move("", from_scope="b").moved == 2
    assert counts(memory.list_scopes().scopes) == {"": 2, "c": 1}


def test_a_duplicate_is_merged_into_the_one_that_was_there(memory, two):
    twin = memory.remember("The team deploys with make", scope="c", tags=["build"]).id
    memory.pin(two.ours)
    assert memory.move("c", from_scope="a").into == {two.ours: twin}
    card, *linked = memory.get_context(twin).nodes
    assert (card.tags, card.pinned, {each.id for each in linked}) == (("build", "Ops"), True, {two.shared, two.theirs})
    assert memory.recall("make", scope="c").total == 1


def test_a_move_that_is_refused_moves_nothing(memory, two):
    for to, which, complaint in [
        ("c", {}, "Say what to move"),
        ("*", {"ids": [two.ours]}, "one scope"),
        ("c" * 300, {"ids": [two.ours]}, "200 characters"),
        ("c", {"ids": [two.ours, "nothing"]}, "No memory has the id"),
        ("c", {"from_scope": "typo"}, "No memory is in the scope 'typo'"),
    ]:
        with pytest.raises(LetheError, match=complaint):
            memory.move(to, **which)
    assert counts(memory.list_scopes().scopes) == {"": 1, "a": 1, "b": 1}


@pytest.fixture
def strict(store, clock, two):
    with AssistantMemory(store, scope="a", strict=True, embedder=False, clock=clock) as opened:
        yield opened


def test_strict_mode_shows_nothing_of_another_scope(strict, memory, two, clock):
    left = memory.remember("A secret that left", scope="a").id
    came = memory.remember("A secret that came", scope="b").id
    then = datetime.fromtimestamp(clock() + 1)
    clock.wait(1)
    memory.move("b", ids=left)
    memory.update(came, summary="It came")
    memory.move("a", ids=came)
    replies = [
        *(strict.recall(query) for query in ("secret kites", "team deploys", "What happened yesterday?")),
        *(call(each) for call in (strict.get_context, strict.history) for each in (two.ours, two.shared, came)),
        *(strict.list_recent(), strict.list_recent(kind="place"), strict.list_scopes(), strict.list_tags()),
        *(strict.browse(), strict.browse(shelf="forgotten"), strict.overview(), strict.active_context()),
        *(strict.export(), strict.conflicts(), strict.recall("secret", as_of=then)),
    ]
    stats = strict.stats()
    assert (stats.total_nodes, stats.total_edges, stats.forgotten_count, strict.months()[0].count) == (3, 1, 0, 3)
    text = repr([*replies, strict.remember("The team deploys kites")]).lower()
    assert not [trace for trace in ("secret", "'b'", two.theirs, two.old, two.edge, left) if trace in text]


def test_strict_mode_treats_another_scopes_id_as_unknown(strict, two):
    calls = [
        *(strict.get_context, strict.history, strict.forget, strict.restore, strict.pin, strict.unpin, strict.update),
        lambda other: strict.link(two.ours, other, "knows"),
        lambda other: strict.settle(two.ours, other, "both"),
        lambda other: strict.remember("New", supersedes=other),
        lambda other: strict.remember("New", related_to=other),
    ]
    for call, hidden in [*((call, two.theirs) for call in calls), (strict.unlink, two.edge)]:
        with pytest.raises(NotFoundError) as refusal:
            call(hidden)
        with pytest.raises(NotFoundError) as unknown:
            call("unknown")
        assert str(refusal.value) == str(unknown.value).replace("unknown", hidden)


def test_strict_mode_lets_nothing_out(strict, memory, two):
    before = memory.list_recent(scope="b")
    for call in (
        lambda: strict.recall("kites", scope="*"),
        lambda: strict.list_recent(scope="b"),
        lambda: strict.remember("Out", scope=""),
        lambda: strict.remember("Out", supersedes=two.shared),
        lambda: strict.update(two.shared, summary="Out"),
        lambda: strict.settle(two.shared, two.ours, "newer"),
        lambda: strict.forget(two.shared, hard=True),
        lambda: strict.move("", ids=two.ours),
        lambda: strict.import_(b'{"version": "1", "nodes": [{"id": "x", "name": "Out"}]}'),
    ):
        with pytest.raises(LetheError, match="Strict mode"):
            call()
    assert memory.list_recent(scope="b") == before
    strict.remember("The team deploys on time", tags=["out"])
    assert "out" not in counts(memory.list_tags(scope="b").tags)


def test_strict_mode_says_what_it_left_undone_to_a_shared_memory(strict):
    assert "no new tag" in strict.remember("The team deploys on time", tags=["new"]).warning
    assert strict.remember("The team deploys on time", tags=["ops"]).warning is None
    assert "leaves alone the 1 with no scope" in strict.forget_tagged(["ops"]).note
    assert strict.forget_tagged(["secret"]).note == strict.forget_tagged(["unused"]).note


def test_a_folders_bare_name_means_its_project_unless_a_scope_has_that_very_name(memory, store, tmp_path, monkeypatch):
    monkeypatch.chdir(api := folder(tmp_path / "api", ".git"))
    for scope in ("web@aaaaaa", "cli@aaaaaa", "cli@bbbbbb", "docs", "docs@aaaaaa"):
        memory.remember(f"It is built in {scope}", scope=scope)
    with AssistantMemory(store, scope="auto", embedder=False) as here:
        kept_in = [here.remember("Lint with ruff", scope=name).scope for name in ("API", "web", "docs", "new")]
        assert kept_in == [scope_of(api), "web@aaaaaa", "docs", "new"]
        assert {card.scope for card in here.list_recent(scope="web").memories} == {"web@aaaaaa"}
        with pytest.raises(LetheError, match="cli@aaaaaa, cli@bbbbbb"):
            here.recall("built", scope="cli")
        assert here.move("api", from_scope="auto").to == "api"
        assert (here.move("auto", from_scope="api").to, here.move("web", from_scope="web").moved) == (scope_of(api), 0)
