"""Finding the faults of scenes before they are played."""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from soloslinger.engine import dice
from soloslinger.engine.errors import Refused
from soloslinger.engine.generator import SLOT
from soloslinger.engine.library import Library
from soloslinger.engine.tables import convert
from soloslinger.engine.words import clip, fold, listing, match, slug
from soloslinger.play.map import land
from soloslinger.play.people import promises, pronouns
from soloslinger.play.ruleset import Ruleset
from soloslinger.play.scenes import script, uses, words
from soloslinger.play.scenes.script import Choice, Outcome, Script
from soloslinger.play.state import Goods

# The marks that `reveal` can put on the map, in any game that has a use for them.
MARKS = ("gunsmith", "healer", "site", "door")
ROW_KEYS = {*Script.__struct_fields__, *script.KEYS, "clue", "heart", "sign", "stirs"}
SLOTS = ("place", "person", *pronouns.SLOTS["they"])
IN_A_FIGHT = (
    "a choice in a fight has a `save` and may have `helps`. Give `won` `edge = 1` and `lost`"
    " `edge = -1`, with nothing else but `text` and `stays`."
)


def scenes_in(tables: Library, names: Collection[str]) -> Iterator[tuple[str, object, bool]]:
    """Each scene of those tables, unread, with its place and whether it goes by a name."""
    for name in sorted(names):
        if name == script.NAMED:
            yield from ((place, data, True) for place, data in script.written(tables).values())
        elif tables.is_table(name):
            rows = tables.table(name).rows
            yield from ((r.place, r.data, False) for r in rows if is_scene(r.data))


def is_scene(data: dict[str, Any]) -> bool:
    return script.is_scene(data) or any(map(are_choices, data.values()))


def are_choices(value: object) -> bool:
    """Whether these are written as a scene's choices, under whatever key."""
    listed = value if isinstance(value, list) else []
    return any(isinstance(it, dict) and {"label", "won"} <= set(map(fold, it)) for it in listed)


def slips(data: dict[str, Any]) -> Iterator[str]:
    """The keys that are nearly a scene's. A row may have any key, so they would be passed over."""
    for key, value in data.items():
        meant = "choices" if are_choices(value) else fold(key)
        if key != meant and meant in ROW_KEYS:
            yield f'"{key}" is not a key. Write {meant}.'


def faults(game: Ruleset[Any], tables: Library, names: Collection[str]) -> Iterator[str]:
    """What is wrong with the scenes of those tables, each with its file and row."""
    for place, data, named in scenes_in(tables, names):
        try:
            written = convert(data, Script, place)
        except Refused as error:
            yield str(error)
            continue
        assert isinstance(data, dict)
        yield from (f"{place}: {slip}" for slip in slips(data))
        if written.cause != fold(written.cause) and fold(written.cause) in causes(tables):
            yield f'{place}: write the cause "{written.cause}" as "{fold(written.cause)}".'
        checker = Checker(game, tables, written, inherits=named)
        for number, choice in enumerate(written.choices, 1):
            yield from (f"{place}, choice {number}: {it}" for it in checker.choice(choice))
        if named and not written.choices:
            yield f"{place}: a scene that goes by a name needs choices. Add some."
    for place, data, _ in scenes_in(tables, [n for n in names if n.endswith(f"-{script.GROUNDS}")]):
        with suppress(Refused):
            for number, choice in enumerate(convert(data, Script, place).choices, 1):
                if not suits_a_fight(choice):
                    yield f"{place}, choice {number}: {IN_A_FIGHT}"
    if "promises" in names:
        yield from refusals([partial(check_promises, tables)])


def check_promises(tables: Library) -> None:
    terrains = land.trail(tables).terrains
    for text, keeping in promises.keepings(tables).items():
        if keeping.where and keeping.where not in terrains:
            place = f'{tables.index["promises"][-1]}, promise "{clip(text)}"'
            raise Refused(f"{place}: for `where`, write {listing(terrains, 'or')}.")


def causes(tables: Library) -> list[str]:
    scenes = (it for _, it in script.written(tables).values() if isinstance(it, dict))
    return [str(it["cause"]) for it in scenes if it.get("cause")]


def suits_a_fight(choice: Choice) -> bool:
    failure = choice.lost or Outcome()
    won = Outcome(choice.won.text, edge=1, stays=choice.won.stays)
    lost = Outcome(failure.text, edge=-1, stays=failure.stays)
    return choice == Choice(choice.label, won, lost, choice.save, choice.helps)


class Checker:
    def __init__(
        self, game: Ruleset[Any], tables: Library, written: Script, inherits: bool
    ) -> None:
        """A scene that `inherits` may have roles that it does not cast itself."""
        self.game, self.tables, self.written, self.inherits = game, tables, written, inherits

    def choice(self, choice: Choice) -> Iterator[str]:
        tables, needs = self.tables, choice.needs
        tools = [*choice.helps, *choice.solves]
        checks = [partial(self.known, use, uses.known(tables), "use") for use in tools]
        checks += [partial(self.goods, choice.pay), partial(self.text, choice.label)]
        if choice.save:
            own = words.ability(tables, choice.save)
            checks.append(partial(self.known, own, self.game.saves.abilities(tables), "ability"))
        if needs and needs.use:
            checks.append(partial(self.known, needs.use, uses.known(tables), "use"))
        yield from refusals(checks)
        if bool(choice.save) != bool(choice.lost):
            yield "`save` and `lost` go together. Add the one that is missing."
        if (choice.helps or choice.solves) and not choice.save:
            yield "`helps` and `solves` need a `save`. To require a tool, write `needs.use`."
        if needs and needs.answer and not self.written.question:
            yield "it needs an answer, and the scene has no `question`. Add one."
        for outcome in choice.outcomes():
            yield from self.outcome(outcome)

    def outcome(self, it: Outcome) -> Iterator[str]:
        oath = it.promise
        roles = [*it.regard] if isinstance(it.regard, dict) else []
        if isinstance(it.gone, str) and it.gone:
            roles.append(it.gone)
        if oath and oath.to:
            roles.append(oath.to)
        checks: list[Callable[[], object]] = [partial(self.goods, g) for g in (it.gain, it.pay)]
        checks += [partial(self.text, text) for text in (it.text, it.memory, it.trace, it.ask)]
        checks += [partial(self.role, role) for role in roles]
        following = [it.later, oath.kept, oath.broken] if oath else [it.later]
        checks += [partial(self.scene, name) for name in following if name]
        terrains = land.trail(self.tables).terrains
        if it.next:
            checks.append(partial(self.known, it.next, script.written(self.tables), "scene"))
        if it.harm:
            checks.append(partial(dice.parse, it.harm))
        if it.reveal:
            checks.append(partial(self.known, it.reveal, [*terrains, *MARKS], "place to reveal"))
        if oath and oath.where:
            checks.append(partial(self.known, oath.where, terrains, "terrain"))
        if it.fight and (foes := self.written.foes_in(it)):
            roster = self.game.fights.roster(self.tables)
            checks.append(partial(roster.muster, [words.foes(self.tables, foes)]))
        yield from refusals(checks)
        deciders = sum(map(bool, (it.fight, it.ask, it.card)))
        if deciders > 1:
            yield "an outcome has only one of `fight`, `ask` and `card`. Put the other under `yes`."
        if it.branches and not (deciders or self.written.question):
            yield "`yes` and `no` follow a `fight`, `ask`, `card` or `question`. Add one."
        if (it.regard or it.gone or it.promise) and not (self.written.cast or self.inherits):
            yield "`regard`, `gone` and `promise` need a person. Give the scene a `cast`."

    def known(self, word: str, known: Collection[str], what: str) -> None:
        if word not in known:
            meant = match(word, known, what)
            raise Refused(f'write the {what} "{word}" as "{meant}".')

    def role(self, name: str) -> None:
        if not self.inherits:
            self.known(name, self.written.cast, "role")

    def scene(self, name: str) -> None:
        self.known(name, [*script.written(self.tables), *causes(self.tables)], "scene or cause")

    def goods(self, goods: Goods | None) -> None:
        amounts = (goods.lead, goods.money, goods.rations, goods.gold, goods.heart) if goods else ()
        for amount in filter(None, amounts):
            dice.parse(amount)

    def text(self, text: str) -> None:
        for slot in SLOT.finditer(text):
            name = slug(slot["inner"] or "place")
            if not ("|" in slot[0] or name in SLOTS or self.tables.has_table(name)):
                self.role(name)


def refusals(checks: Iterable[Callable[[], object]]) -> Iterator[str]:
    for check in checks:
        try:
            check()
        except Refused as error:
            yield str(error)
