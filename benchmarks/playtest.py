"""Whole Quests, played through the offers by several policies. docs/playtest.md has the method."""

import argparse
import copy
from soloslinger.play.sites import moving
from collections import Counter
from collections.abc import Iterator
from random import Random

import policies
from timing import table

from soloslinger import games, turn
from soloslinger.engine.errors import Refused
from soloslinger.engine.library import Library
from soloslinger.engine.warden import Preferences, Warden
from soloslinger.journal.entry import Entry
from soloslinger.play.actions import Offer
from soloslinger.play.choices import trying
from soloslinger.play.game import Wishes

GAME = games.load("lead")
TABLES = Library(*GAME.folders)
# A Quest that is not over by then is counted as not finished.
MOST_INPUTS = 400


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
                self.count(turn.play(GAME, state, self.warden(), offer.step, 1, id), decided)
            except Refused:
                refused.append(offer.label)
            else:
                self.state, refused = state, []
        self.tally["died"] = not self.state.alive
        self.tally["days"] = self.state.day
        return self

    def pick(self, offers: list[Offer]) -> tuple[Offer, bool]:
        """The offer that the policy takes, and whether that is a decision."""
        state = self.state
        if state.fight:
            return next(offer for offer in offers if offer.label == "Play it out"), False
        own = [offer for offer in offers if offer.kind == "choice"]
        self.note_scene(own)
        if own and not (state.scene or state.encounter) and self.keeps_out(own):
            own = []
        if not (options := own + [offer for offer in offers if offer.kind == "answer"]):
            return policies.on_the_trail(offers, state), False
        if policies.is_winded(state) and not state.encounter:
            rests = [offer for offer in offers if offer.label == "Take a breather"]
            if rests and offers[0].label != "Run for the way out":
                return rests[0], False
        site = state.site
        idle = site and not (state.scene or state.encounter) and own
        if idle and site.rooms[site.heart].done and not moving.waits(state):
            return own[-1], False
        policy = policies.POLICIES[self.policy]
        nothing_in_the_way = not (state.scene or state.encounter) or state.helpless
        if policy is policies.always_try and (trying.cannot(state) or nothing_in_the_way):
            policy = policies.careful
        differ = len({(offer.stakes, offer.chance) for offer in options}) > 1
        return policy(options, state, self.random), bool(own) and differ

    def keeps_out(self, own: list[Offer]) -> bool:
        """A site is entered for a goal, and otherwise once, if the gunslinger is fresh."""
        if not own[0].label.startswith("Go into"):
            return False
        hero = self.state.gunslinger
        fresh = hero.grit == hero.max_grit and self.state.phase != "night"
        return not (self.state.here in self.state.landmarks() or (fresh and not own[0].stakes))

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
        self.tally["lessons"] += entries[0].front.outcome == "learned"
        for entry in entries:
            told = entry.body.markdown()
            self.tally["legs"] += told.count("You head ")
            self.tally["lost"] += told.count("**Lost**")


def rows(count: int, preferences: Preferences) -> Iterator[tuple[str, list[str]]]:
    for policy in policies.POLICIES:
        quests = [Quest(policy, seed, preferences).play() for seed in range(count)]
        every = sum((quest.tally for quest in quests), Counter[str]())
        whole = sum((quest.tally for quest in quests if quest.tally["finished"]), Counter[str]())
        finished = max(whole["finished"], 1)
        yield (
            policy,
            [
                f"{every['finished'] / count:.0%}",
                f"{every['died'] / count:.0%}",
                f"{every['rich'] / every['scenes']:.0%}",
                f"{every['decisions'] / every['inputs']:.0%}",
                *(
                    f"{whole[key] / finished:.1f}"
                    for key in ("returns", "scenes", "inputs", "days")
                ),
            ],
        )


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
    heads = ["Policy", "Finish", "Die", "Scenes with choices", "Decisions", "Returns", "Scenes"]
    print(table([*heads, "Inputs", "Days"], dict(rows(given.quests, preferences))))


if __name__ == "__main__":
    main()
