"""Whether an old village costs what a young one does, and is still worth watching.

The two are the same world at different ages. They take turns, so a drift in the machine's speed falls on both.
"""

from functools import partial
from pathlib import Path

from benchmarks.harness import Report, benchmark, cpu_seconds
from lethe_api import World

VILLAGERS = 25
YOUNG, OLD, SPAN, TICKS_A_TURN = 500, 4500, 500, 20

_WINDOW = f"tick BETWEEN {OLD + 1} AND {OLD + SPAN}"
_SIGNS_OF_LIFE = {
    "stories told for the first time": f"FROM (SELECT min(tick) AS tick FROM gossip GROUP BY origin) WHERE {_WINDOW}",
    "beliefs that formed, passed 0.5 and were given up": (
        f"FROM beliefs WHERE {_WINDOW} AND peak > 0.5 AND confidence = 0"
    ),
    "doctrines named": f"FROM doctrines WHERE {_WINDOW}",
    "doctrines that died": f"FROM (SELECT died AS tick FROM doctrines) WHERE {_WINDOW}",
}
_AT_A_LIMIT = (
    f"SELECT 100 * avg((abs(valence) > 0.9 OR arousal NOT BETWEEN 0.05 AND 0.95)::INT) FROM days WHERE {_WINDOW}"
)
_KINDS = f"""
    SELECT kind, 100 * count(*) / sum(count(*)) OVER ()
    FROM (SELECT belief AS id FROM belief_confidence WHERE {_WINDOW} AND confidence >= 0.3) JOIN beliefs USING (id)
    GROUP BY kind ORDER BY kind
"""


def aged(path: Path, ticks: int) -> int:
    """Found a world and run it. Returns its size."""
    with World.create(path, {"population": VILLAGERS}) as world:
        world.run(ticks)
    return path.stat().st_size


def liveliness(report: Report, world: World) -> None:
    with world.tables() as tables:
        for what, rows in _SIGNS_OF_LIFE.items():
            [(count,)] = tables.execute(f"SELECT count(*) {rows}").fetchall()
            report.figure(what, count, "", least=1)
        [(stuck,)] = tables.execute(_AT_A_LIMIT).fetchall()
        report.figure("nights with a mood near a limit", stuck, "%", most=5)
        for kind, share in tables.execute(_KINDS).fetchall():
            report.figure(f"held beliefs whose cause is of the kind '{kind}'", share, "%", most=80)


def main() -> None:
    title = f"{VILLAGERS} villagers: ticks {OLD:,}–{OLD + SPAN:,} against {YOUNG:,}–{YOUNG + SPAN:,}"
    with benchmark(title) as (report, folder):
        paths = folder / "young.lethe", folder / "old.lethe"
        sizes = [aged(path, age) for path, age in zip(paths, (YOUNG, OLD), strict=True)]
        with World.open(paths[0]) as young, World.open(paths[1]) as old:
            spent = {young: 0.0, old: 0.0}
            for world in [young, old] * (SPAN // TICKS_A_TURN):
                spent[world] += cpu_seconds(partial(world.run, TICKS_A_TURN))
        early, late = (path.stat().st_size - size for path, size in zip(paths, sizes, strict=True))
        report.figure("CPU time", spent[old] / spent[young], "times", most=1.2)
        report.figure("bytes", late / early, "times", most=1.2)
        report.figure("on disk a villager-tick, late", late / VILLAGERS / SPAN, "bytes", most=3000)
        with World.open(paths[1]) as old:
            liveliness(report, old)


if __name__ == "__main__":
    main()
