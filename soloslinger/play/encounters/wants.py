"""What those you meet want, and what comes of denying them."""

from typing import Literal

from msgspec import Struct

from soloslinger.engine.warden import Warden
from soloslinger.play.encounters import names
from soloslinger.play.people import pronouns, relations
from soloslinger.play.ruleset import Currency, Ruleset, S
from soloslinger.play.state import Adventure, Encounter, Goods
from soloslinger.play.trade import goods

DETOUR = Goods(fatigue=1)


class Want(Struct):
    """A row of a game's `want` table."""

    details: str = ""
    takes: Goods | None = None
    gives: Goods | None = None
    trades: bool = False


class Force(Struct):
    """How a want is pressed."""

    # What it costs to walk away from them.
    denied: Literal["", "enemy", "detour"] = ""
    tribute: Literal["", "gun", "treasure"] = ""
    # What they hold out for in a parley.
    says: list[str] = []


def force(w: Warden, met: Encounter) -> Force:
    return w.tables.record("want-force", dict[str, Force]).get(met.want, Force())


def roll(currency: Currency, state: Adventure, w: Warden, met: Encounter) -> None:
    """Roll on the game's `want` table, which may make a bargain or a demand of the meeting."""
    row, dice = w.table("Want", "want")
    wanted = row.read(Want)
    met.want = row.text
    w.add(f"Want: **{row.text}** ({dice}).", story=False)
    if force(w, met).tribute == "gun" and not state.armed:
        met.want = ""
        w.add(
            names.told(
                state, w, met, "{They} see{s} your empty holster, and let{s} the matter drop."
            )
        )
        return
    # A scene has said what they are about, and only ill will presses for more.
    scripted = names.in_scene(state, met)
    if wanted.details and not scripted:
        w.add(names.line(state, w, met, wanted.details))
    if wanted.takes:
        met.takes, met.gives = goods.priced(currency, w, wanted.takes), wanted.gives
    met.trades = wanted.trades
    pressing = met.reaction == "unfriendly" if scripted else met.reaction != "helpful"
    met.insists = pressing and bool(force(w, met).denied)
    if met.insists:
        w.add(names.told(state, w, met, "{They} will not take no for an answer."))


def denial(w: Warden, met: Encounter) -> str:
    """What comes of denying their want: "enemy", "detour" or nothing."""
    return force(w, met).denied if met.insists and not (met.won_over or met.agreed) else ""


def stakes(game: Ruleset[S], state: S, w: Warden, met: Encounter) -> str:
    """What it would cost to walk away."""
    detour = f"the long way round, {goods.cost(game, state, w, DETOUR)}"
    return {"enemy": "makes an enemy", "detour": detour}.get(denial(w, met), "")


def deny(game: Ruleset[S], state: S, w: Warden, met: Encounter) -> bool:
    """Walk away from their want. Gives whether that cost anything."""
    if not (cost := denial(w, met)):
        return False
    w.tell(names.line(state, w, met, f"denied-{cost}"))
    if cost == "detour":
        game.trade.pay(state, w, DETOUR, "")
        return True
    names.introduce(game, state, w, met)
    if met.who:
        their = pronouns.of(state, met.who)["their"]
        relations.remember(state, met.who, f"you refused {their} demand: {met.want}")
        relations.move(state, w, met.who, -relations.STRONG)
        relations.expect(state, w, "refused", {"person": met.who})
    return True
