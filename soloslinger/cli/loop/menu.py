"""The play loop's menu: the runner's offers, each with a key to press."""

from msgspec import Struct

from soloslinger.cli import offers
from soloslinger.cli.loop import letters
from soloslinger.cli.terminal import entries, printing, prompts
from soloslinger.play.actions import Offer, Step
from soloslinger.runner import Runner

# Commands that are no action of the rules, and so no offer.
WRITE = {"Write": "note"}
PIN = {"Pin": "cast pin"}
VIEWS = {"Map": "map", "Sheet": "sheet"}


class Item(Struct):
    """A line of the menu: one offer, a group, a plain command, or items that share a key."""

    label: str
    offers: list[Offer] = []
    line: str = ""
    parts: "list[Item]" = []

    def command(self) -> list[str]:
        return offers.command(self.step()) if self.offers else self.line.split()

    def step(self) -> Step:
        if self.parts:
            return among("Which?", self.parts).step()
        first = self.offers[0]
        if not first.group or [str(it) for it in self.offers] == [first.group]:
            return first.step
        if first.kind == "standing":
            # It asks among the same offers, and knows which is likeliest.
            return first.step.action()
        chosen = among(f"{self.label}:", [Item(str(it), [it]) for it in self.offers])
        return chosen.offers[0].step


class Menu:
    def __init__(self, runner: Runner | None = None) -> None:
        """The menu of the runner's offers, or with no runner an empty one."""
        every = runner.offers() if runner else []
        self.offers = [offer for offer in every if not offer.barred]
        # A scene's choices keep their numbers, barred or not.
        self.choices = offers.choices(every)
        own = {it.step.args[0]: Item(it.label, [it]) for it in every if it.kind == "choice"}
        rest = [offer for offer in self.offers if offer.kind != "choice"]
        # What the moment offers, and then what is always there.
        self.current = lettered([offer for offer in rest if offer.kind != "standing"])
        standing = lettered([offer for offer in rest if offer.kind == "standing"])
        if runner:
            plain = WRITE | (VIEWS if runner.sheet() else {})
            plain |= {"Undo": "undo"} | (PIN if runner.last_answer() else {})
            standing |= {name[0].lower(): Item(name, line=line) for name, line in plain.items()}
        # To face what waits here is to explore, so the one stands in for the other.
        self.standing = {key: item for key, item in standing.items() if key not in self.current}
        self.items = own | self.current | self.standing
        parts = [part for item in self.current.values() for part in item.parts]
        self.labelled = [*self.items.values(), *parts, *standing.values()]

    def item(self, line: str) -> Item | None:
        """The item with that key or label, if any."""
        typed = line.lower()
        named = (it for it in self.labelled if typed in (it.label.lower(), bare(it).lower()))
        return self.items.get(typed) or next(named, None)

    def moves(self) -> set[str]:
        """The fight's moves that are on offer."""
        fighting = [offer.step for offer in self.offers if offer.step.action.kind == "fight"]
        return {offers.arguments(step)["do"] for step in fighting} - {""}

    def draw(self) -> None:
        """Print the menu. Only an item with a chance or stakes gets a line to itself."""
        for line in self.choices:
            number, _, words = line.partition(" ")
            print(entries.offered(number, words))
        brief = {}
        for key, item in self.current.items():
            if item.parts or bare(item) != item.label:
                print(entries.offered(key, item.label))
            else:
                brief[key] = item.label
        for labels in filter(None, (brief, {key: it.label for key, it in self.standing.items()})):
            print(entries.keyed(labels))


def bare(item: Item) -> str:
    return item.label.partition(" (")[0]


def folded(found: list[Offer]) -> list[Item]:
    groups: dict[object, list[Offer]] = {}
    for offer in found:
        groups.setdefault(offer.group or id(offer), []).append(offer)
    return [Item(label(alike[0]), alike) for alike in groups.values()]


def lettered(found: list[Offer]) -> dict[str, Item]:
    sharing: dict[str, list[Offer]] = {}
    for offer in found:
        sharing.setdefault(letters.of(offer), []).append(offer)
    return {letter: as_one(letter, alike) for letter, alike in sharing.items()}


def as_one(letter: str, alike: list[Offer]) -> Item:
    """One item for the offers that share a letter. Its label names them all."""
    parts = folded(alike)
    if len(parts) == 1:
        return parts[0]
    names = ", ".join(dict.fromkeys(map(bare, parts)))
    heading = letters.HEADINGS.get(letter)
    return Item(f"{heading} ({names})" if heading else names, alike, parts=parts)


def among(question: str, items: list[Item]) -> Item:
    options = {str(at): item.label for at, item in enumerate(items)}
    return items[int(prompts.Prompts().choose(question, options, ""))]


def label(offer: Offer) -> str:
    return offer.group or (offer.label if offer.kind == "standing" else str(offer))


def ask(runner: Runner) -> Step:
    """What the player does about whoever is waiting, asked as one question."""
    if danger := runner.danger():
        printing.say(printing.wrapped(danger), fg="magenta")
    items = folded([offer for offer in runner.offers() if not offer.barred])
    return among("What do you do?", items).step()


def show(runner: Runner) -> Menu:
    """Show how things stand, and what can be done now."""
    from soloslinger.cli.terminal import sheets

    runner.load()
    menu, danger = Menu(runner), runner.danger()
    sheets.draw_status(runner.sheet(), runner.stamp())
    if danger:
        printing.say(printing.wrapped(danger), fg="magenta")
    menu.draw()
    return menu
