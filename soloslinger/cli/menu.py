"""The play loop's menu: the runner's offers, each with a key to press."""

from msgspec import Struct

from soloslinger.cli import offers
from soloslinger.cli.terminal import entries, prompts, screen
from soloslinger.play.actions import Offer
from soloslinger.runner import Runner

# Commands that are no action of the rules, and so no offer.
WRITE = {"Write": "note"}
VIEWS = {"Map": "map", "Sheet": "sheet"}


class Item(Struct):
    """A line of the menu: one offer, a group of them, or a plain command."""

    label: str
    offers: list[Offer] = []
    line: str = ""

    def command(self) -> list[str]:
        if not self.offers:
            return [self.line]
        first = self.offers[0]
        if not first.group:
            return offers.command(first.step)
        if first.kind == "standing":
            # It asks among the same offers, and knows which is likeliest.
            return offers.command(first.step.action())
        options = {str(at): str(offer) for at, offer in enumerate(self.offers)}
        chosen = prompts.Prompts().choose(f"{self.label}:", options, "")
        return offers.command(self.offers[int(chosen)].step)


class Menu:
    def __init__(self, runner: Runner | None = None) -> None:
        """With no runner it is empty."""
        self.offers = [offer for offer in runner.offers() if not offer.barred] if runner else []
        self.numbered: dict[str, Item] = {}
        self.lettered: dict[str, Item] = {}
        if not runner:
            return
        numbered = folded([offer for offer in self.offers if offer.kind != "standing"])
        lettered = folded([offer for offer in self.offers if offer.kind == "standing"])
        plain = WRITE | (VIEWS if runner.sheet() else {})
        lettered += [Item(label, line=line) for label, line in (plain | {"Undo": "undo"}).items()]
        self.numbered = {str(number): item for number, item in enumerate(numbered, 1)}
        self.lettered = {item.label[0].lower(): item for item in lettered}

    def item(self, line: str) -> Item | None:
        """The item with that key or label, if any."""
        items, typed = self.numbered | self.lettered, line.lower()
        labelled = (it for it in items.values() if typed in (it.label.lower(), bare(it).lower()))
        return items.get(typed) or next(labelled, None)

    def moves(self) -> set[str]:
        """The fight's moves that are on offer."""
        fighting = [offer.step for offer in self.offers if offer.step.action.kind == "fight"]
        return {offers.arguments(step)["do"] for step in fighting} - {""}

    def draw(self) -> None:
        for items in filter(None, (self.numbered, self.lettered)):
            print(entries.keyed({key: item.label for key, item in items.items()}))


def bare(item: Item) -> str:
    return item.label.partition(" (")[0]


def folded(found: list[Offer]) -> list[Item]:
    groups: dict[object, list[Offer]] = {}
    for offer in found:
        groups.setdefault(offer.group or id(offer), []).append(offer)
    return [Item(label(alike[0]), alike) for alike in groups.values()]


def label(offer: Offer) -> str:
    return offer.group or (offer.label if offer.kind == "standing" else str(offer))


def show(runner: Runner) -> Menu:
    """Show how things stand, and what can be done now."""
    from soloslinger.cli.terminal import sheets

    runner.load()
    menu, danger = Menu(runner), runner.danger()
    sheets.draw_status(runner.sheet(), runner.stamp())
    if danger:
        screen.say(screen.wrapped(danger), fg="magenta")
    menu.draw()
    return menu
