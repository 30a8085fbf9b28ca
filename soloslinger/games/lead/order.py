"""The Order: forming it, leading it, mending it, and giving it up for the Quest."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import listing, sentence
from soloslinger.games.lead.company import keeping, losses
from soloslinger.games.lead.harm import endings
from soloslinger.games.lead.quest import course
from soloslinger.games.lead.saves import roll_save, save_chance
from soloslinger.games.lead.state import Gunslinging, Order, State
from soloslinger.play.actions import Offer, action

NEW_BLOOD = 2
NOBODY = "none"


def current(state: State) -> Order:
    if not state.order:
        raise Refused("You belong to no Order. Found one with: soloslinger order form")
    return state.order


@action("form-order", Gunslinging, "peace")
def form(state: State, w: Warden, title: str = "") -> None:
    old, members = state.order, [fighter.name for fighter in state.side]
    if old and old.bond != "sundered":
        raise Refused(f"You belong to {old.name} already.")
    if not state.company:
        raise Refused("An Order takes two. Find a companion first.")
    if old and len(set(members) - set(old.members)) < NEW_BLOOD:
        raise Refused(f"After a sacrifice, a new Order needs {NEW_BLOOD} who were not in the old.")
    name = w.write("Its name? (Enter to roll one)", title)
    dice = ""
    if not name:
        row, roll = w.table("Order", "order-name")
        name, dice = row.text.replace("The ", "the "), f" ({roll})"
    if "order" not in name.lower().split():
        name = f"The Order of {name}"
    state.order = Order(name, members, state.gunslinger.name)
    w.head(name, name, "company")
    w.tell(f"{listing(members)} are now **{name}**{dice}. You are its Errant.")


@action("errant", Gunslinging, "peace")
def errant(state: State, w: Warden, who: str = "") -> None:
    order = current(state)
    labels = {name: name for name in order.members} | {NOBODY: "Nobody: you are equals"}
    chosen = w.choose("Who leads?", labels, who, needed="who", what="member")
    w.head(f"The Errant of {order.name}", theme="company")
    w.tell(f"Errant: {order.errant or NOBODY} → {chosen}.")
    order.errant = "" if chosen == NOBODY else chosen


@action("mend-order", Gunslinging, "peace")
def mend(state: State, w: Warden, event: str = "") -> None:
    order, leader = current(state), losses.errant(state)
    if order.bond != "broken" or not leader:
        whole = order.bond == "whole"
        raise Refused(f"{order.name} is whole." if whole else "That break cannot be mended.")
    event = w.write("What has drawn you together? (Enter to roll)", event)
    w.tell(sentence(event) if event else w.random.text("order-mendings", state.seen))
    held = roll_save(w, "HRT", leader.HRT, who=leader.name)
    order.bond = "whole" if held else "broken"
    w.head(f"Mending {order.name}", order.bond, "company")
    w.tell(f"{leader.name}: {held}. The Order is {'**whole** again' if held else 'still broken'}.")


@action("sacrifice", Gunslinging, "peace")
def sacrifice(state: State, w: Warden, what: str = "", who: str = "") -> None:
    order = current(state)
    if order.bond == "sundered":
        raise Refused(f"You have given {order.name} up already.")
    victim = keeping.choose(w, state.company, who, "", "You ride alone.") if who else None
    default = victim.name if victim else ""
    what = w.write("What do you give up for the Quest?", what, default=default, needed="what")
    w.confirm("The Order will never be whole again. Do it?")
    order.bond = "sundered"
    w.head(f"The sacrifice: {what}", "sundered", "ending")
    w.tell(f"You choose the Quest. **{order.name}** is broken past mending.")
    if victim:
        endings.die(state, w, victim, "")
    course.advance(state, w)


def offers(state: State) -> list[Offer]:
    if not state.order and state.company and state.phase == "night":
        return [Offer("Swear your company into an Order", form())]
    if state.order and state.order.bond == "broken" and (leader := losses.errant(state)):
        return [Offer("Mend the Order", mend(), f"{leader.name} saves", save_chance(leader.HRT))]
    return []
