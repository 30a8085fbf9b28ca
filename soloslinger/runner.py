"""The runner: open a campaign, list what can be done, do it and undo it. It prints nothing."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from soloslinger import games, turn
from soloslinger.engine.errors import Refused
from soloslinger.engine.library import Library
from soloslinger.engine.warden import Page, Player, Warden
from soloslinger.engine.words import UNTITLED, capital, clip, printable
from soloslinger.journal import reading
from soloslinger.journal.campaign import Campaign
from soloslinger.journal.chain import Link
from soloslinger.journal.entry import Entry
from soloslinger.journal.settings import Settings
from soloslinger.play.actions import Offer, Step
from soloslinger.play.game import Wishes
from soloslinger.play.map import land
from soloslinger.play.ruleset import Ruleset
from soloslinger.play.sheet import Sheet
from soloslinger.play.state import Adventure, Story
from soloslinger.play.story import content

LONGEST_SUBJECT = 72
STALE = "The journal had moved on, so that was not played. Choose again."
# Parsed tables, kept from one runner to the next while their files are unchanged.
Libraries = dict[object, Library]


class Runner:
    campaign: Campaign
    state: Story
    # The entry that the state follows.
    last: Link

    def __init__(self, settings: Settings, folder: Path | None, kept: Libraries) -> None:
        """A runner with no folder has only the game's own tables, until `start` makes one."""
        self.settings, self.folder = settings, folder
        self.game = games.load(settings.game)
        tables = Library(*self.game.folders, own=folder and folder / "tables")
        self.tables = kept.setdefault(tables.fingerprint(), tables)
        # Entries that are saved, and wait to be committed.
        self.written: list[Link] = []
        # The key of the newest entry when the player made a choice, if it must be so still.
        self.seen = ""

    @classmethod
    def open(cls, folder: Path, kept: Libraries) -> "Runner":
        campaign = Campaign(folder)
        runner = cls(campaign.settings, folder, kept)
        runner.campaign = campaign
        return runner

    def start(
        self, folder: Path, w: Warden, wishes: Wishes, prose: str, watch: turn.Watcher
    ) -> Entry:
        self.state, entry = turn.first(self.game, w, wishes, watch)
        entry.body.prose = prose
        self.campaign, self.folder = Campaign.create(folder, self.settings, entry), folder
        self.last = self.campaign.links()[-1]
        self.written = [self.last]
        return entry

    def load(self) -> Story:
        shape: type[Story] = self.game.state
        self.state, self.last = self.campaign.load(shape)
        return self.state

    def take_over(self, acted: "Runner") -> None:
        """Go on from a runner that has just saved its state, which spares loading that again."""
        self.state, self.last, self.campaign.loaded = acted.state, acted.last, acted.campaign.loaded

    def warden(
        self,
        faces: Iterable[int] | None = None,
        seed: int | None = None,
        player: Player | None = None,
        defaults: bool = False,
    ) -> Warden:
        for tag in self.settings.avoid:
            content.check_tag(self.tables, tag)
        return Warden(
            self.tables,
            faces=faces,
            seed=seed,
            player=player,
            defaults=defaults,
            preferences=self.settings,
        )

    @property
    def ruleset(self) -> Ruleset[Any]:
        if not isinstance(self.game, Ruleset):
            raise games.lacks_rules()
        return self.game

    def sheet(self) -> Sheet | None:
        if not isinstance(self.game, Ruleset):
            return None
        return self.game.sheets.sheet(self.state, self.tables)

    def stamp(self) -> str:
        return land.stamp(self.state, self.tables)

    def offers(self) -> list[Offer]:
        return self.game.offers(self.state, self.warden())

    def chance_to_win(self) -> float | None:
        """The chance to beat whoever is waiting or being fought. It takes a moment."""
        if not (isinstance(self.state, Adventure) and (self.state.encounter or self.state.fight)):
            return None
        from soloslinger.play.fights import odds

        return odds.glance(self.ruleset, self.state, self.warden()).win

    def danger(self) -> str:
        """What a fight with whoever is waiting would be like. It takes a moment to work out."""
        if not isinstance(self.game, Ruleset):
            return ""
        from soloslinger.play.encounters import answers

        return answers.warning(self.game, self.state, self.warden())

    def last_answer(self) -> tuple[str, str] | None:
        """The question and its answer, if the newest entry is of the oracle or the cards."""
        [saved] = reading.entries(self.campaign.journal, [self.last])
        if saved.kind not in ("ask", "card"):
            return None
        _, front = self.campaign.front(self.last, self.campaign.journal)
        title, answer = saved.body.title, front.outcome
        return "" if title == answer else title, capital(answer)

    def look(self, step: Step, w: Warden) -> Page:
        """Play a step that only looks, and write nothing."""
        games.require(self.game, step.action)
        step.play(self.game, self.load(), w)
        return w.page

    def act(self, step: Step, w: Warden, prose: str, watch: turn.Watcher) -> list[Entry]:
        with self.campaign.locked():
            state = self.load()
            if self.seen not in ("", self.last.key):
                raise Refused(STALE)
            self.seen = ""
            new = turn.play(self.game, state, w, step, self.campaign.full_in(), watch)
            self.save(new, prose)
        return new

    def save(self, new: list[Entry], prose: str) -> None:
        new[-1].body.prose = prose
        self.written += self.campaign.append(self.last, new)
        self.last = self.written[-1]

    @contextmanager
    def waiting(self) -> Iterator[None]:
        """Let other commands in while the player thinks, in the middle of an action."""
        with self.campaign.unlocked():
            yield
        self.expect(self.last.key)

    def expect(self, newest: str) -> None:
        if self.campaign.links()[-1].key != newest:
            raise Refused("The journal moved on while you were deciding. Run the command again.")

    def undo(self, newest: str = "") -> Link:
        """Take back the newest entry, unless it is no longer the one with that key."""
        with self.campaign.locked():
            if newest := newest or self.seen:
                self.expect(newest)
            return self.campaign.undo()

    def redo(self) -> Link:
        with self.campaign.locked():
            return self.campaign.redo()

    def commit(self, otherwise: str = "", newest: int = 0) -> None:
        """A commit for each entry written, and for any other change, if the campaign asks."""
        links, self.written = self.written, []
        if not self.settings.git:
            return
        from soloslinger.journal.git import repository

        subjects = {}
        for saved in reading.entries(self.campaign.journal, links):
            title = saved.body.prose if saved.body.title == UNTITLED else saved.body.title
            subjects[f"journal/{saved.link.file}"] = subject(f"Day {saved.day}: {title}")
        with self.campaign.locked():
            repository.Repository(self.campaign.folder).commit(subjects, subject(otherwise), newest)


def subject(text: str) -> str:
    return printable(clip(text, LONGEST_SUBJECT))
