"""Whole Quests, played through the offers by several policies. docs/playtest.md has the method."""

import argparse
import copy
from collections import Counter
from contextlib import suppress
from random import Random

import balance
import policies
from timing import table

from soloslinger import games, turn
from soloslinger.engine.errors import Refused
from soloslinger.engine.library import Library
from soloslinger.engine.warden import Preferences, Warden
from soloslinger.games.lead.gear import load
from soloslinger.games.lead.quest import course
from soloslinger.journal.entry import Entry
from soloslinger.play.actions import Offer
from soloslinger.play.game import Wishes
from soloslinger.play.hero import heirs
from soloslinger.play.map import land

GAME = games.load("lead")
TABLES = Library(*GAME.folders)
# A Quest that is not over by then is counted as not finished.
MOST_INPUTS = 400
QUESTS_RUNNING = 3
# The share of rides that go across country. Reckless play never takes the road.
HASTE = 0.25


class Quest:
    """One gunslinger's Quest, and a tally of what it held."""

    def __init__(self, policy: str, seed: int, preferences: Preferences) -> None:
        self.policy, self.random, self.preferences = policy, Random(seed), preferences
        self.state, entry = turn.first(GAME, self.warden(), Wishes(), id)
        self.entries, self.tally = [entry], Counter[str]()
        self.met: object = None
        self.seen = set[object]()

    def warden(self) -> Warden:
        seed = self.random.getrandbits(32)
        return Warden(TABLES, seed=seed, defaults=True, preferences=self.preferences)

    def play(self) -> "Quest":
        refused: list[str] = []
        while self.state.alive and self.tally["inputs"] < MOST_INPUTS:
            offers = [o for o in GAME.offers(self.state, self.warden()) if not o.barred]
            if not self.state.purpose() or any(o.group == "Finish the Quest" for o in offers):
                refused_it = not (self.state.purpose() or self.state.gunslinger.deeds.quests)
                self.tally["finished"] = not refused_it
                break
            offer, decided = self.pick([offer for offer in offers if offer.label not in refused])
            state = copy.deepcopy(self.state)
            try:
                self.count(turn.play(GAME, state, self.warden(), offer.step, 0, id), decided)
            except Refused:
                refused.append(offer.label)
            else:
                self.state, refused = state, []
        self.tally["died"] = not self.state.alive
        self.tally["days"] = self.state.day
        self.tally["legs"] = self.state.gunslinger.deeds.miles // land.trail(TABLES).miles
        return self

    def ride_on(self) -> None:
        """Take up another Quest in the same world, as an heir if need be."""
        step = course.change() if self.state.alive else heirs.heir("stranger", Wishes())
        self.state.encounter = self.state.fight = None
        with suppress(Refused):
            turn.play(GAME, self.state, self.warden(), step, 0, id)
        self.tally, self.seen = Counter[str](), set()

    def pick(self, offers: list[Offer]) -> tuple[Offer, bool]:
        """The offer that the policy takes, and whether that is a decision."""
        state = self.state
        if state.fight:
            return next(offer for offer in offers if offer.label == "Play it out"), False
        own = [o for o in offers if o.kind == "choice" and not o.label.startswith("Go into")]
        self.note_scene(own)
        if chore := policies.chore(offers, state):
            return chore, False
        if not (options := own + [offer for offer in offers if offer.kind == "answer"]):
            hasty = self.policy == "reckless" or self.random.random() < HASTE
            burdened = load.burdened(state.gunslinger, TABLES)
            return policies.on_the_trail(offers, state, hasty=hasty, burdened=burdened), False
        differ = len({(offer.stakes, offer.chance) for offer in options}) > 1
        return policies.POLICIES[self.policy](options, state, self.random), bool(own) and differ

    def note_scene(self, own: list[Offer]) -> None:
        """Count a scene, or an encounter without one, when it first waits on the player."""
        scene, met = self.state.scene, self.state.encounter
        now = (scene or met) and ((scene or met).title, self.state.here)
        if now and now != self.met:
            self.tally["scenes"] += 1
            self.tally["rich"] += len(own) >= 2
            self.tally["returns"] += bool(scene and scene.returned)
            self.seen.add((scene.table, scene.row) if scene else now[0])
        self.met = now

    def count(self, entries: list[Entry], decided: bool) -> None:
        self.entries += entries
        self.tally["inputs"] += 1
        self.tally["decisions"] += decided
        if self.state.rival:
            self.tally["steps"] = self.state.rival.steps
        self.tally["lessons"] += entries[0].front.outcome == "learned"
        self.tally["lost"] += sum(entry.body.markdown().count("**Lost**") for entry in entries)


def figures(quests: list[Quest]) -> dict[str, str]:
    every = sum((quest.tally for quest in quests), Counter[str]())
    finishers = [quest for quest in quests if quest.tally["finished"]]
    whole = sum((quest.tally for quest in finishers), Counter[str]())

    def each(key: str) -> str:
        return f"{whole[key] / len(finishers):.1f}" if finishers else "-"

    return {
        "Finish": f"{every['finished'] / len(quests):.0%}",
        "Die": f"{every['died'] / len(quests):.0%}",
        "Scenes with two or more choices of their own": f"{every['rich'] / every['scenes']:.0%}",
        "Inputs that are decisions": f"{every['decisions'] / every['inputs']:.0%}",
        "Legs that end lost": f"{every['lost'] / every['legs']:.0%}",
        "Returns, in a finished Quest": each("returns"),
        "Lessons": each("lessons"),
        "Steps of the rival's plan": each("steps"),
        "Scenes": each("scenes"),
        "Inputs": each("inputs"),
        "Days": each("days"),
    }


def seen_twice(count: int, preferences: Preferences) -> str:
    """Of the scenes in three finished Quests of one campaign, the share that had come before."""
    scenes = repeats = 0
    for seed in range(count):
        quest, seen = Quest("careful", seed, preferences), list[object]()
        for _ in range(QUESTS_RUNNING):
            quest.play()
            seen += quest.seen
            quest.ride_on()
        scenes, repeats = scenes + len(seen), repeats + len(seen) - len(set(seen))
    return f"{repeats / scenes:.0%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quests", type=int, default=60, help="for each policy")
    parser.add_argument("--no-choices", action="store_true", help="play with choices = false")
    parser.add_argument("--read", type=int, metavar="SEED", help="print one careful journal")
    given = parser.parse_args()
    preferences = Preferences(choices=not given.no_choices)
    if given.read is not None:
        entries = Quest("careful", given.read, preferences).play().entries
        print(*(entry.body.markdown() for entry in entries), sep="\n")
        return
    columns = [
        figures([Quest(policy, seed, preferences).play() for seed in range(given.quests)])
        for policy in policies.POLICIES
    ]
    print(table(["", *policies.POLICIES], {key: [it[key] for it in columns] for key in columns[0]}))
    if preferences.choices:
        print(f"\nSeen twice, over three Quests: {seen_twice(given.quests // 3, preferences)}")
        print(f"\n{balance.report(TABLES)}")


if __name__ == "__main__":
    main()
