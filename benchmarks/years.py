"""Whether an old village costs what a young one does, and is still worth watching.

It takes turns with itself when young, and with 100 villagers who are coming up to day 600.
"""

from benchmarks import village
from benchmarks.harness import Report, benchmark
from benchmarks.village import todays
from lethe_api import World

VILLAGERS = 25
YOUNG, OLD, SPAN, TURNS = 500, 19_500, 500, 25
LARGER_SPAN = SPAN * VILLAGERS // village.VILLAGERS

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
        with (
            todays(folder / "young.lethe", VILLAGERS) as young,
            todays(folder / "old.lethe", VILLAGERS) as old,
            todays(folder / "larger.lethe") as larger,
        ):
            for world, age in ((young, YOUNG), (old, OLD), (larger, village.TICKS - LARGER_SPAN)):
                world.skip(age)
            sizes = {world: world.path.stat().st_size for world in (young, old)}
            for world, span in [(young, SPAN), (old, SPAN), (larger, LARGER_SPAN)] * TURNS:
                world.turn(span // TURNS)
        early, late = (world.path.stat().st_size - size for world, size in sizes.items())
        standard = f"{village.VILLAGERS} villagers by day {village.TICKS}"
        report.figure(f"cost of a villager-tick, over that of {standard}", larger.rate / old.rate, "times", most=1.3)
        report.figure("CPU time, over its own when young", young.rate / old.rate, "times", most=1.2)
        report.figure("bytes, likewise", late / early, "times", most=1.2)
        report.figure("on disk a villager-tick, late", late / VILLAGERS / SPAN, "bytes", most=1500)
        with World.open(old.path) as world:
            liveliness(report, world)


if __name__ == "__main__":
    main()
