import shlex

import pytest

from lethe_api import AssistantMemory, LetheError
from lethe_api.mcp.memory_tools import memory_tools


def kept(memory):
    return {card.summary for card in memory.browse().memories}


def swept(memory, *tags, **options):
    return memory.forget_tagged(tags, **options, confirm=memory.forget_tagged(tags, **options).confirm)


def test_a_preview_changes_nothing_and_lists_the_pinned_first(memory):
    pinned = memory.pin(memory.remember("Door code", tags=["Old job"]).id)
    memory.remember("Desk", tags=["old job", "office"]), memory.remember("My old job was dull")
    before = memory.export()
    preview = memory.forget_tagged("old-job", limit=1)

    assert (preview.action, preview.total, preview.pinned, preview.cut) == ("preview", 2, 1, True)
    assert [card.id for card in preview.memories] == [pinned.id]
    assert memory.forget_tagged(["old job", "office"]).total == 1
    assert memory.forget_tagged("job").confirm is None
    assert memory.export() == before

    assert memory.forget_tagged("old job", confirm=preview.confirm).total == 2
    assert kept(memory) == {"My old job was dull"}
    assert memory.restore(pinned.id).action == "restored"
    assert memory.forget_tagged("old job", confirm=preview.confirm).total == 0


def test_what_came_or_changed_after_the_preview_is_left(memory):
    ids = {text: memory.remember(text, tags=["x"]).id for text in ("used", "pinned", "edited", "untagged", "back")}
    memory.remember("tagged"), memory.forget(ids["back"])
    code = memory.forget_tagged("x").confirm
    memory.recall("used"), memory.pin(ids["pinned"]), memory.restore(ids["back"])
    memory.update(ids["edited"], name="Other"), memory.update(ids["untagged"], tags=[])
    memory.remember("new", tags=["x"]), memory.remember("tagged", tags=["x"])
    done = memory.forget_tagged("x", confirm=code)

    assert ([card.id for card in done.memories], done.left) == ([ids["used"]], 5)
    assert kept(memory) == {"pinned", "edited", "untagged", "back", "new", "tagged"}


def test_it_keeps_to_what_the_scope_sees_and_can_spare_the_pinned(memory):
    for scope in ("", "a", "b"):
        memory.remember(f"In '{scope}'", tags=["x"], scope=scope)
    memory.pin(memory.remember("Pinned", tags=["x"], scope="a").id)

    assert memory.forget_tagged("x", scope="a").elsewhere == 1
    assert swept(memory, "x", scope="a", keep_pinned=True).left == 1
    assert kept(memory) == {"In 'b'", "Pinned"}


def test_strict_mode_neither_shows_nor_takes_what_is_not_the_projects_own(memory, store):
    for scope in ("", "a", "b"):
        memory.remember(f"In '{scope}'", tags=["x"], scope=scope)
    with AssistantMemory(store, scope="a", strict=True, embedder=False) as strict:
        assert "In 'b'" not in strict.export_markdown()
        assert strict.forget_tagged("x").elsewhere == 0
        with pytest.raises(LetheError, match="Strict mode"):
            strict.forget_tagged("x", scope="*")
        swept(strict, "x", hard=True)
    assert kept(memory) == {"In ''", "In 'b'"}


def test_a_code_serves_only_the_request_and_the_store_that_it_came_from(memory, tmp_path):
    memory.remember("Mine", tags=["x", "y"])
    code = memory.forget_tagged("x").confirm
    others = [{"hard": True}, {"scope": "*"}, {"tags": "y"}, {"keep_pinned": True}]
    for other in [*others, *({"confirm": bad} for bad in ("", "yes", "9" * 30 + "-0", "7-abc"))]:
        with pytest.raises(LetheError, match="nothing was forgotten"):
            memory.forget_tagged(**{"tags": "x", "confirm": code} | other)
    with AssistantMemory(tmp_path / "other.db", embedder=False) as second:
        second.remember("Theirs", tags=["x"])
        with pytest.raises(LetheError, match="nothing was forgotten"):
            second.forget_tagged("x", confirm=code)
    with pytest.raises(LetheError, match="tags is empty"):
        memory.forget_tagged([" "])
    assert kept(memory) == {"Mine"}


def test_hard_leaves_no_trace_even_of_what_was_hidden(memory, store):
    old = memory.remember("zanzibar one", tags=["quokka"])
    memory.remember("zanzibar two", tags=["quokka"], supersedes=[old.id])
    memory.forget(memory.remember("zanzibar three", tags=["quokka"]).id), memory.remember("Stays")
    done = swept(memory, "quokka", hard=True)

    assert (done.action, done.total, done.memories, done.warning) == ("erased", 3, [], None)
    assert kept(memory) == {"Stays"}
    files = b"".join(path.read_bytes() for path in store.parent.iterdir() if not path.name.endswith("shm"))
    assert b"zanzibar" not in files
    assert b"quokka" not in files


def test_a_client_previews_and_then_confirms(memory):
    memory.remember("Desk", tags=["job"])
    tool = memory_tools(lambda: memory)["forget_tagged"]
    assert tool.call({"tags": "job", "confirm": tool.call({"tags": "job"})["confirm"]})["action"] == "forgotten"


def test_the_shell_prints_the_command_that_confirms(lethe):
    lethe("memory", "remember", "Desk", "--tag", "Sam's job", "--scope", "work")
    assert "In other scopes" in lethe("memory", "forget", "--tag", "Sam's job").out
    preview = lethe("memory", "forget", "--tag", "Sam's job", "--scope", "*").out

    assert "- Desk (in work, " in preview
    assert lethe(*shlex.split(preview.splitlines()[-1])[1:]).out == "Forgot 1 memory.\n"
    assert lethe("memory", "forget", "--tag", "sam's job", "--scope", "work", "--hard", "--yes").out.startswith(
        "Erased 1"
    )
    assert "Say what to forget" in lethe("memory", "forget").err
    assert "Leave it out" in lethe("memory", "forget", "abc", "--tag", "x").err
