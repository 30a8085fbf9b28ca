"""`town`: looking round a hamlet, buying and selling, paid work and debts."""

from math import ceil

from msgspec.structs import replace

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import match
from soloslinger.play.actions import Offer, labels, procedure
from soloslinger.play.fights import odds
from soloslinger.play.map import land
from soloslinger.play.people import relations
from soloslinger.play.ruleset import Currency, Job, Ruleset, S, Ware
from soloslinger.play.state import Adventure, Thread
from soloslinger.play.trade import goods, pack

# For each point of regard.
DISCOUNT = 0.1


def enter(state: Adventure, w: Warden) -> None:
    if not land.in_hamlet(state, w.tables):
        raise Refused(f"There is no hamlet here.{land.nearest(state, w.tables)}")


def for_sale(game: Ruleset[S], state: S, w: Warden) -> dict[str, Ware]:
    """The game's wares, cheaper where the hero is liked and dearer where not."""
    wares = game.town.wares(state, w)
    liked = relations.standing(state)
    return {name: replace(it, price=discounted(it.price, liked)) for name, it in wares.items()}


def discounted(price: int, liked: int) -> int:
    return max(round(price * (1 - DISCOUNT * liked)), min(price, 1))


def wares_here(game: Ruleset[S], state: S, w: Warden) -> dict[str, Ware]:
    if not (wares := for_sale(game, state, w)):
        raise Refused(f"Nobody here trades.{land.nearest(state, w.tables)}")
    return wares


def price_tag(currency: Currency, ware: Ware) -> str:
    price = goods.amount(currency, currency.money, ware.price)
    return f"{price} for {ware.per}" if ware.per > 1 else price


def affordable(game: Ruleset[S], state: S, wares: dict[str, Ware]) -> dict[str, Offer]:
    currency = game.trade.CURRENCY
    money = goods.held(currency, state, currency.money)
    return {
        name: Offer(ware.label, buy(name), price_tag(currency, ware), group="Buy")
        for name, ware in wares.items()
        if ware.price <= money and not ware.barred
    }


def offers(game: Ruleset[S], state: S, w: Warden) -> list[Offer]:
    """What can be bought, sold or repaid here."""
    if not (wares := for_sale(game, state, w)):
        return []
    found = list(affordable(game, state, wares).values())
    for name, label in game.town.saleable(state, w).items():
        found.append(Offer(label, sell(name), group="Sell"))
    if land.in_hamlet(state, w.tables) and not cannot_repay(game.trade.CURRENCY, state):
        found.append(Offer("Repay the healer", repay()))
    return found


@procedure("town", "peace")
def look_round(game: Ruleset[S], state: S, w: Warden) -> None:
    enter(state, w)
    game.town.look_round(state, w)


@procedure("prices")
def prices(game: Ruleset[S], state: S, w: Warden) -> None:
    game.town.prices(state, w)
    if liked := relations.standing(state):
        change = f"{abs(liked) * DISCOUNT:.0%} {'less' if liked > 0 else 'more'}"
        w.tell(f"For what people here think of you, you pay **{change}**.", story=False)


@procedure("buy", "peace")
def buy(game: Ruleset[S], state: S, w: Warden, item: str = "") -> None:
    wares = wares_here(game, state, w)
    currency = game.trade.CURRENCY
    money = goods.held(currency, state, currency.money)
    if not item:
        purse = goods.amount(currency, currency.money, money)
        if not (offered := affordable(game, state, wares)):
            raise Refused(f"There is nothing here that you can buy with {purse}.")
        item = w.choose(f"Buy what? You have {purse}.", labels(offered), needed="item")
    count, name = pack.quantity(item, wares)
    name = match(name, wares, "item", "See: soloslinger town prices")
    ware = wares[name]
    if ware.barred:
        raise Refused(ware.barred)
    if not count and ware.supply:
        count, _ = pack.quantity(f"{w.write('How many?', default=str(ware.per))} {name}")
    count = count or ware.per
    cost = ceil(count * ware.price / ware.per)
    if cost > money:
        due = goods.amount(currency, currency.money, cost)
        raise Refused(f"That costs {due}, and you have {money}.")
    goods.change(currency, state, currency.money, -cost)
    # Supplies come by the whole coin's worth.
    if ware.price:
        count = cost * ware.per // ware.price
    pack.report(game, state, w, "Bought", game.town.hand_over(state, w, name, count))


@procedure("sell", "peace")
def sell(game: Ruleset[S], state: S, w: Warden, item: str = "") -> None:
    wares_here(game, state, w)
    pack.report(game, state, w, "Sold", game.town.sell(state, w, item))


@procedure("job", "peace")
def job(game: Ruleset[S], state: S, w: Warden) -> None:
    enter(state, w)
    work = game.town.job(state, w)
    take_on(state, work)
    if work.foes and w.asking:
        w.aside(f"If it comes to a fight? {odds.danger(game, state, w, work.foes)}")
    w.confirm("Do you take the job?")


def take_on(state: Adventure, work: Job) -> None:
    state.threads[work.thread] = Thread("open", work.about, work.at)


def cannot_repay(currency: Currency, state: Adventure) -> str:
    if not state.gunslinger.debt:
        return "You owe nothing."
    money = currency.money
    return "" if goods.held(currency, state, money) else f"You have no {currency.names[money]}."


@procedure("repay", "peace")
def repay(game: Ruleset[S], state: S, w: Warden) -> None:
    if why := cannot_repay(game.trade.CURRENCY, state):
        raise Refused(why)
    enter(state, w)
    w.head("Settling up", theme="town")
    settle(game.trade.CURRENCY, state, w)


def settle(currency: Currency, state: Adventure, w: Warden) -> None:
    """Pay off as much of the debt as there is money for."""
    paid = min(state.gunslinger.debt, goods.held(currency, state, currency.money))
    state.gunslinger.debt -= paid
    goods.change(currency, state, currency.money, -paid)
    w.tell(f"You pay {goods.amount(currency, currency.money, paid)} off the slate.", story=False)
