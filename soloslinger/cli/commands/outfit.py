"""Gear and company."""

from typing import Annotated

from typer import Option

from soloslinger.cli.commands.flags import About, Name, Price
from soloslinger.cli.completion import names_in
from soloslinger.cli.declare import action, query
from soloslinger.cli.options import noun, verb, words

Thing = Annotated[
    list[str] | None, words("Such as rope, or 3 rations.", "[ITEM]", names_in("items"))
]
Who = Annotated[list[str] | None, words("A companion's name.", "[WHO]")]
Share = Annotated[bool | None, Option("--share", help="A share of the spoils, not a wage.")]

pack = noun("Take, drop, use and wear things.", "list")
gun = noun("Reload and repair, or visit a gunsmith.")
town = noun("A hamlet's shop, healer, hands and work.", "look")
company = noun("Hirelings, beasts and fellow gunslingers.", "list")
tagalong = noun("Followers who cannot die, and bring you junk.", "list")
order = noun("Form, lead and mend an Order.")


@verb(pack, "list")
@query("pack")
def pack_list() -> None:
    """Show what you carry, slot by slot."""


@verb(pack, "take")
@action("take")
def take(item: Thing = None) -> None:
    """Take something, of the book's or your own: "Bone knife (d6, small)"."""


@verb(pack, "drop")
@action("drop")
def drop(item: Thing = None) -> None:
    """Put something down."""


@verb(pack, "use")
@action("use-item")
def use(
    item: Thing = None,
    world: Annotated[str | None, Option(help="For a relic that looks into one.")] = None,
) -> None:
    """Use an item or a relic. In a fight: fight --do use."""


@verb(pack, "wear")
@action("wear")
def wear(
    item: Thing = None, off: Annotated[bool, Option("--off", help="Take it off.")] = False
) -> None:
    """Put on armour or warm clothing."""


@verb(pack, "recharge")
@action("recharge")
def recharge(item: Thing = None) -> None:
    """Refill a relic, having done the deed that it asks."""


@verb(gun, "reload")
@action("reload")
def reload() -> None:
    """Load your gun."""


@verb(gun, "repair")
@action("repair")
def repair(price: Price = None) -> None:
    """Mend the gun, with a gun care kit or at a gunsmith."""


@verb(gun, "modify")
@action("modify")
def modify(price: Price = None) -> None:
    """Have a gunsmith make your gun's one modification."""


@verb(gun, "forge")
@action("forge")
def forge(
    make: Annotated[list[str] | None, words("Such as rifle.", "[GUN]")] = None, price: Price = None
) -> None:
    """Have a gunsmith forge a new gun in place of yours."""


@verb(town, "look")
@action("town")
def look() -> None:
    """Ask around, and learn who is here."""


@verb(town, "prices")
@query("prices")
def prices() -> None:
    """Show what is for sale."""


@verb(town, "buy")
@action("buy")
def buy(item: Thing = None) -> None:
    """Buy, here or from a trader on the trail."""


@verb(town, "sell")
@action("sell")
def sell(item: Thing = None) -> None:
    """Sell gear, treasure or gold."""


@verb(town, "job")
@action("job")
def job() -> None:
    """Take on paid work."""


@verb(town, "hire")
@action("hire")
def hire(name: Name = None, share: Share = None) -> None:
    """Take on the hamlet's hireling."""


@verb(town, "cure")
@action("cure")
def cure(price: Price = None) -> None:
    """Have the healer draw poison."""


@verb(town, "repay")
@action("repay")
def repay() -> None:
    """Pay off what you owe to healers."""


@verb(company, "list")
@query("company")
def company_list() -> None:
    """Show who rides with you."""


@verb(company, "add")
@action("recruit")
def add(
    kind: Annotated[
        list[str] | None, words("hireling, gunslinger or a beast: dog.", "[KIND]")
    ] = None,
    name: Name = None,
    share: Share = None,
) -> None:
    """Roll up a companion whom your story has brought."""


@verb(company, "train")
@action("train")
def train(who: Who = None) -> None:
    """Begin a week of daily practice with a beast."""


@verb(company, "arm")
@action("arm")
def arm(who: Who = None, gun: Annotated[str | None, Option(help="Such as rifle.")] = None) -> None:
    """Put an artefact gun in a companion's hands."""


@verb(company, "dismiss")
@action("dismiss")
def dismiss(who: Who = None) -> None:
    """Part with a companion."""


@verb(order, "form")
@action("form-order")
def form(
    title: Annotated[list[str] | None, words("With none, it is rolled.", "[NAME]")] = None,
) -> None:
    """Found an Order with your company."""


@verb(order, "errant")
@action("errant")
def errant(who: Annotated[list[str] | None, words("A member, or none.", "[WHO]")] = None) -> None:
    """Choose who leads."""


@verb(order, "mend")
@action("mend-order")
def mend(event: Annotated[list[str] | None, words("What united you.", "[EVENT]")] = None) -> None:
    """Try to make a broken Order whole."""


@verb(order, "sacrifice")
@action("sacrifice")
def sacrifice(
    what: Annotated[list[str] | None, words("What you give up.", "[WHAT]")] = None,
    who: Annotated[str | None, Option(help="A companion who dies for it.")] = None,
) -> None:
    """Break the Order for good, and gain a milestone of the Quest."""


@verb(tagalong, "list")
@query("tagalongs")
def tagalong_list() -> None:
    """Show what is following you, and its hoard."""


@verb(tagalong, "add")
@action("add-tagalong")
def tagalong_add(name: Who = None, about: About = None) -> None:
    """Let one attach itself to you."""


@verb(tagalong, "scrounge")
@action("scrounge")
def scrounge() -> None:
    """Send them looking for junk."""


@verb(tagalong, "dismiss")
@action("dismiss-tagalong")
def tagalong_dismiss(name: Who = None) -> None:
    """Be rid of one."""
