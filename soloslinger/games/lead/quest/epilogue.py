"""What became of the people and the places."""

from soloslinger.engine.warden import Warden
from soloslinger.engine.words import counted, sentence
from soloslinger.games.lead.quest import plots, sacrifices
from soloslinger.games.lead.state import RUINED, State
from soloslinger.play.map import hexes
from soloslinger.play.people import mentions
from soloslinger.play.state import CastMember
from soloslinger.play.story import threads

# The most that an epilogue tells of: the fallen or loose threads, people, and places.
REMEMBERED = 7
PEOPLE = 5
PLACES = 2


def tell(state: State, w: Warden) -> None:
    seen = sum(hexes.visited(state, spot) for spot in state.hexes)
    road = f"The road has run {counted(state.day, 'day')}, through {counted(seen, 'place')}."
    w.tell(f"**Afterwards.** {road}")
    if state.rival and state.opposed:
        written = plots.plot(state, w).rival
        fate = written.beaten if state.rival.beaten else written.unbeaten
        w.add(w.random.expand(fate, rival=state.rival.name))
    company = {it.name: "beast" if it.kind == "beast" else "companion" for it in state.company}
    for name in remembered(state):
        kind = company.get(name) or standing(state.cast[name])
        w.tell(mentions.line(state, w, f"epilogue-{kind}", name, bold=True))
    for spot in sorted(state.traces, key=lambda at: not is_ruined(state, at))[:PLACES]:
        table = "epilogue-ruin" if is_ruined(state, spot) else "epilogue-place"
        w.tell(w.random.text(table, state.seen, place=hexes.at(state, spot).name))
    if state.fallen:
        w.tell(f"**Those who went before.** {' '.join(state.fallen[-REMEMBERED:])}")
    if loose := list(threads.still_open(state))[-REMEMBERED:]:
        w.tell(f"**Still unsettled.** {' '.join(map(sentence, loose))}")
    w.aside("To hold the tale as a book: soloslinger export --to html")


def remembered(state: State) -> list[str]:
    """Companions, and then those who felt most strongly, or were lost."""
    others = {}
    for name, person in state.cast.items():
        # The sacrifice has told of anyone given up, and they are not dead.
        given_up = any(line.endswith(sacrifices.GIVEN_UP) for line in person.history)
        # Earlier gunslingers have a line of their own, and one may only have retired.
        went_before = any(line.startswith(f"{name}. ") for line in state.fallen)
        if given_up or went_before or name in (*state.present(), state.adversary()):
            continue
        weight = abs(person.regard) + len(person.history)
        if person.gone:
            others[name] = weight + 1
        elif person.regard and not person.rooted:
            others[name] = weight
    return [*state.present(), *sorted(others, key=lambda name: -others[name])][:PEOPLE]


def standing(person: CastMember) -> str:
    if person.gone:
        return "dead"
    return "friend" if person.regard > 0 else "enemy"


def is_ruined(state: State, spot: str) -> bool:
    return RUINED in hexes.at(state, spot).marks
