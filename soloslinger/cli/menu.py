"""The play loop's menu: the runner's offers, each with a key to press."""

from msgspec import Struct

from soloslinger.cli import offers
from soloslinger.cli.terminal import entries, prompts, screen
from soloslinger.engine.words import printable
from soloslinger.play.actions import Offer, Step
from soloslinger.runner import Runner

# Commands that are no action of the rules, and so no offer.
WRITE = {"Write": "note"}
PIN = {"Pin": "cast pin"}
VIEWS = {"Map": "map", "Sheet": "sheet"}


class Item(Struct):
    """A line of the menu: one offer, a group of them, or a plain command."""

    label: str
    offers: list[Offer] = []
    line: str = ""

    def command(self) -> list[str]:
        return offers.command(self.step()) if self.offers else self.line.split()

    def step(self) -> Step:
        first = self.offers[0]
        if not first.group:
            return first.step
        if first.kind == "standing":
            # It asks among the same offers, and knows which is likeliest.
            return first.step.action()
        options = {str(at): str(offer) for at, offer in enumerate(self.offers)}
        return self.offers[int(prompts.Prompts().choose(f"{self.label}:", options, ""))].step


class Menu:
    def __init__(self, runner: Runner | None = None) -> None:
        """With no runner it is empty."""
        every = runner.offers() if runner else []
        self.offers = [offer for offer in every if not offer.barred]
        # A scene's choices keep their numbers, barred or not.
        self.choices = offers.choices(every)
        own = {it.step.args[0]: Item(it.label, [it]) for it in every if it.kind == "choice"}
        others = folded([it for it in self.offers if it.kind in ("answer", "errand")])
        start = max(map(int, own), default=0) + 1
        self.numbered = {str(number): item for number, item in enumerate(others, start)}
        lettered = folded([offer for offer in self.offers if offer.kind == "standing"])
        if runner:
            plain = WRITE | (VIEWS if runner.sheet() else {})
            plain |= {"Undo": "undo"} | (PIN if runner.last_answer() else {})
            lettered += [Item(label, line=line) for label, line in plain.items()]
        self.lettered = {item.label[0].lower(): item for item in lettered}
        self.items = own | self.numbered | self.lettered

    def item(self, line: str) -> Item | None:
        """The item with that key or label, if any."""
        items, typed = self.items, line.lower()
        labelled = (it for it in items.values() if typed in (it.label.lower(), bare(it).lower()))
        return items.get(typed) or next(labelled, None)

    def moves(self) -> set[str]:
        """The fight's moves that are on offer."""
        fighting = [offer.step for offer in self.offers if offer.step.action.kind == "fight"]
        return {offers.arguments(step)["do"] for step in fighting} - {""}

    def draw(self) -> None:
        for line in self.choices:
            number, _, label = line.partition(" ")
            key = screen.styled(number, fg="red", bold=True)
            print(key, screen.wrapped(printable(label), indent=2).replace("\n", "\n  "))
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


def ask(runner: Runner) -> Step:
    """What the player does about whoever is waiting, asked as one question."""
    if danger := runner.danger():
        screen.say(screen.wrapped(danger), fg="magenta")
    items = folded([offer for offer in runner.offers() if not offer.barred])
    options = {str(at): item.label for at, item in enumerate(items)}
    return items[int(prompts.Prompts().choose("What do you do?", options, ""))].step()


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
