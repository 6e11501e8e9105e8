"""Who killed the miller? A text mystery, and a pattern for driving Lethe from a game.

    python examples/mystery.py [CASE]

The game reports what happens to `World`, which knows the truth. All that the player sees before the end comes from
`World.for_players()`, which has no spoilers in it.
"""

import argparse
import random
import textwrap
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from lethe_api import LetheError, World

SCENARIO = Path(__file__).with_suffix(".yaml")
PLAYER = "Inspector Quill"
DAYS = 4
TURNS_A_DAY = 10

OPENING = f"""\
Silas the miller was killed at his mill, at midnight. One of seven villagers did it. You are {PLAYER}, and in \
{DAYS} days you must name the killer. There is time to say {TURNS_A_DAY} things a day.
"""
HELP = """\
  look          see who is where
  go PLACE      walk there
  talk NAME     go up to someone. Then type whatever you want to ask or tell them
  ask NAME ...  the same in one line, as is `tell NAME ...`
  lie WORDS     tell them something that you know to be false
  wait          let the day pass, and the village talk
  accuse NAME   end the game
  help, quit

Try "Who killed Silas?", "Where were you that night?" and "Who was with you?". Not every liar is a killer. \
A secret takes trust, which is won with a few kind or reassuring words, and lost with hard ones."""


class Plot(NamedTuple):
    killer: str
    witness: str
    loner: str


def stage_murder(world: World, seed: int) -> Plot:
    """Two pairs can vouch for each other. Of the other three, two lie about where they were and one dare not say."""
    names = [villager.name for villager in world.show().villagers]
    dice = random.Random(seed)
    killer, witness, loner, *others = dice.sample(names, len(names))
    first, second, lonely = dice.sample(["the inn", "the chapel", "the forge"], 3)
    scapegoat = dice.choice([loner, witness, others[3]])
    world.report(
        {"kind": "move", "who": others[:2], "place": first},
        {"kind": "move", "who": others[2:], "place": second},
        {"kind": "move", "who": loner, "place": lonely},
        {"kind": "move", "who": [killer, witness], "place": "the mill"},
        {
            "kind": "happening",
            "text": f"{killer} killed Silas at the mill at midnight.",
            "witnesses": witness,
            "reason": "fear",
            "secrecy": 0.68,  # the trust that it takes to be told. A stranger starts with 0.55
            "pinned": True,  # what the puzzle rests on neither fades nor changes. All else may
        },
        {"kind": "happening", "text": f"{others[0]} found Silas dead at the mill.", "witnesses": "everyone"},
        {"kind": "nudge", "to": killer, "goal": {"hide": "the murder"}},
        {"kind": "rumour", "to": others[1:3], "text": f"{scapegoat} killed Silas over a debt."},
        {"kind": "lie", "from": killer, "text": f"I was at {first}.", "pinned": True},
        {"kind": "lie", "from": loner, "text": f"I was at {second}.", "pinned": True},
    )
    world.run(1)
    return Plot(killer, witness, loner)


class Game:
    def __init__(self, world: World, seed: int) -> None:
        self.world, self.town = world, world.for_players()
        self.plot = stage_murder(world, seed)
        self.names = [villager.name for villager in self.town.show().villagers]
        self.places = [place for quarter in self.town.show().neighbourhoods for place in quarter.places]
        self.place = self.places[0]
        self.listener: str | None = None
        self.turns = TURNS_A_DAY
        self.overheard: set[str] = set()
        self.over = False

    def play(self) -> None:
        show(OPENING, HELP, "")
        self.look()
        while not self.over:
            line = input(f"\n[day {self.town.tick}, {self.turns} left] {self.listener or self.place}> ").strip()
            try:
                if line:
                    self.obey(line)
            except LetheError as error:  # bad input changes nothing, and the message is fit for a player
                show(str(error))

    def obey(self, line: str) -> None:
        """A line that is not plainly a command, such as "Look, I need the truth", is speech."""
        verb, *words = line.split()
        rest = " ".join(words)
        match verb.lower(), words:
            case "help" | "?" | "lie", []:
                show(HELP)
            case "quit" | "exit", []:
                self.over = True
            case "look", [] | ["around"]:
                self.look()
            case "wait", []:
                self.wait()
            case "go", _ if place := closest(rest, self.places):
                self.place, self.listener = place, None
                self.look()
            case "ask" | "tell", [first, _, *_] if name := closest(first, self.names):
                self.approach(name)
                self.speak(" ".join(words[1:]))
            case "talk" | "go" | "ask", _ if name := closest(rest, self.names):
                self.approach(name)
            case "accuse", _ if name := closest(rest, self.names):
                self.accuse(name)
            case "lie", _:
                self.speak(rest, lie=True)
            case _ if hint := self.hint(line):
                show(hint)
            case _:
                self.speak(line)

    def hint(self, line: str) -> str | None:
        """A mistyped command costs no turn, and is not said aloud."""
        verb, *words = line.lower().split()
        commands = ["look", "wait", "help", "quit", *(f"go {place}" for place in self.places)]
        commands += [f"{command} {name}" for command in ("talk", "accuse") for name in self.names]
        if verb == "accuse" or (verb == "talk" and len(words) < 3):
            return f"Whom? There are {', '.join(self.names)}."
        if verb == "go" and not self.listener:
            return f"Where? There are {', '.join(self.places)}."
        meant = line[-1].isalpha() and closest(line, commands)
        return f"Did you mean `{meant}`?" if meant else None

    def look(self) -> None:
        villagers = self.town.show().villagers
        for place in self.places:
            people = ", ".join(each.title for each in villagers if each.place == place) or "nobody"
            show(f"  {place}{', where you are' * (place == self.place)}: {people}")
        if any(each.place == self.place for each in villagers):
            self.overhear("The talk here", place=self.place)

    def overhear(self, label: str, about: str | None = None, place: str | None = None) -> None:
        """One thing that is going round, and that the player has not overheard before."""
        for saying in self.town.talk(about, place=place).sayings:
            if len(saying.said_by) > 1 and saying.text not in self.overheard:
                self.overheard.add(saying.text)
                show(f"{label}: “{saying.text}”")
                return

    def approach(self, name: str) -> None:
        if name != self.listener:
            villager = self.town.villager(name)
            self.place, self.listener = villager.place, name
            show(f"You find {villager.title} {villager.where}.")

    def speak(self, words: str, *, lie: bool = False) -> None:
        if self.listener is None:
            show("You are talking to nobody. Try `talk NAME`, or `help`.")
        elif not self.turns:
            show("It is too late for more talk today. `wait`, or `accuse NAME`.")
        else:
            if lie:
                answer = self.town.say(PLAYER, self.listener, words, lie=True).replies[0].text
            else:
                answer = self.town.ask(self.listener, words, by=PLAYER, remember=True).answer
            show(f"{self.listener}: “{answer}”")
            self.turns -= 1

    def wait(self) -> None:
        if self.town.tick == DAYS:
            show("This is your last day. `accuse NAME`.")
            return
        self.world.run(1)
        self.listener, self.turns = None, TURNS_A_DAY
        show("The village talks, and sleeps.", *map(str, self.town.news()))
        self.overhear("Word has gone round about you", about=PLAYER)
        self.look()

    def accuse(self, name: str) -> None:
        """Only now is the truth read: the desk judges each story, and a rumour's tree has who told whom."""
        killer, witness, loner = self.plot
        show(
            f"You are right: it was {name}." if name == killer else f"You are wrong. {name} is innocent.",
            f"{killer} killed Silas, and {witness} saw it and was afraid. {loner} was alone that night, and lied.",
            "\nHow the talk went astray:",
        )
        for rumour in self.world.desk("killing").rumours:
            if rumour.verdict != "true":
                show(f"\n“{rumour.text}” ({rumour.verdict}) {rumour.reason}")
                carriers = {each.memory: each for each in self.world.rumour_tree(rumour.origin).carriers}
                for hearer in carriers.values():
                    if teller := carriers.get(hearer.parent or ""):
                        change = f", who has it as “{hearer.text}”" if hearer.text != teller.text else "."
                        show(f"  {teller.villager} told {hearer.villager}{change}")
        self.over = True


def closest(words: str, choices: Iterable[str]) -> str | None:
    """The choice that was meant, whatever the letter case, a typo, or a "to the" before it."""
    known = {choice.lower().removeprefix("the "): choice for choice in choices}
    found = get_close_matches(words.lower().removeprefix("to ").removeprefix("the "), known, n=1, cutoff=0.7)
    return known[found[0]] if found else None


def show(*paragraphs: str) -> None:
    for line in "\n".join(paragraphs).split("\n"):
        print(textwrap.fill(line, 100, subsequent_indent="  " * line.startswith(" ")))


def main() -> None:
    parser = argparse.ArgumentParser(description="Who killed the miller? A text mystery.")
    parser.add_argument("case", nargs="?", type=int, default=random.randrange(10_000), help="its number is the seed")
    seed = parser.parse_args().case
    try:
        with World.create(None, SCENARIO, seed=seed) as world:  # give a path, and it is saved as it goes
            show(f"{world.name}, case {seed}\n")
            Game(world, seed).play()
    except (EOFError, KeyboardInterrupt):
        print()
    except LetheError as error:  # such as a mistake in the scenario
        parser.error(str(error))


if __name__ == "__main__":
    main()
