"""A conversation as give and take: a mood, a number of exchanges, and a roll for each."""

from msgspec import Struct

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import counted, find
from soloslinger.story.folk import people
from soloslinger.story.folk.meetings import Mood
from soloslinger.story.tale import REACTIONS, Known, Parley, Reaction, Tale

MOVES = {
    "chat": "Chat (always succeeds)",
    "give": "Give (a joke, a gift, an ear)",
    "take": "Take (ask for something)",
    "convince": "Convince (change their mind)",
    "end": "End it",
}


class Manners(Struct):
    exchanges: dict[Reaction, int]
    overstay: int


class Result(Struct):
    exchanges: int = 0
    bonus: int = 0
    warms: int = 0
    sours: bool = False
    wins: bool = False


def mood(w: Warden, score: int) -> Reaction:
    table = w.tables.table("reaction")
    return table.rows[table.index(score)].read(Mood).reaction


def lowest(w: Warden, reaction: Reaction) -> int:
    return next(r.low for r in w.tables.table("reaction").rows if r.read(Mood).reaction == reaction)


def under_way(tale: Tale) -> Parley | None:
    talk = tale.parley
    return talk if talk and (talk.at, talk.day) == (tale.here, tale.day) else None


def parley(tale: Tale, w: Warden) -> None:
    talk = under_way(tale)
    if not talk or (w.said("who") and not find(w.said("who"), [talk.name])):
        if w.said("move").lower() == "end":
            raise Refused("You are talking to nobody.")
        talk = begin(tale, w)
        if not w.said("move"):
            w.page.then = "parley"
            return
    move = w.choose("move", f"With {talk.name}:", MOVES, needed=True, what="move")
    w.head(w.said("words") or f"Talking with {talk.name}", move, "parley")
    if move == "end":
        w.tell(f"You take your leave of {talk.name}, who is {mood(w, talk.score)}.")
        tale.parley = None
    else:
        exchange(tale, w, talk, move)


def begin(tale: Tale, w: Warden) -> Parley:
    met = None if w.said("who") else tale.encounter
    if met and not met.talks:
        raise Refused("It has no words to trade. Try: soloslinger encounter talk")
    name = w.said("who") or (met.title if met and met.named else people.name(w))
    name = find(name, tale.cast, partly=False) or name
    tale.cast.setdefault(name, Known("person", people.sketch(w), tale.here))
    if met:
        score, dice = lowest(w, met.reaction), ""
    else:
        # Low reactions are the good ones, so charm comes off the roll.
        roll = w.roll("Reaction", w.tables.table("reaction").dice)
        score, dice = max(roll.total - modifier(tale, w), 0), f" ({roll})"
    left = w.tables.record("manners", Manners).exchanges[mood(w, score)]
    tale.parley = Parley(name, tale.here, tale.day, score, left, with_encounter=bool(met))
    w.head(f"Talking with {name}", mood(w, score), "stranger")
    w.tell(f"**{name}** is **{mood(w, score)}**{dice}, and will bear {counted(left, 'exchange')}.")
    return tale.parley


def modifier(tale: Tale, w: Warden) -> int:
    return tale.charm() + int(w.given("bonus") or 0)


def exchange(tale: Tale, w: Warden, talk: Parley, move: str) -> None:
    before, left = mood(w, talk.score), talk.left
    if talk.left:
        talk.left -= 1
    else:
        talk.score += w.tables.record("manners", Manners).overstay
        w.tell(f"{talk.name} wants to be gone.")
    if not left and mood(w, talk.score) == REACTIONS[-1]:
        w.add("That is one word too many, and it is **over**.")
        tale.parley, w.page.outcome = None, "over"
    elif move == "chat":
        w.tell(f"You pass the time of day with {talk.name}, and learn what anyone might.")
    else:
        attempt(tale, w, talk, move)
    if (after := mood(w, talk.score)) != before:
        w.add(f"Reaction {before} → **{after}**.")
    if talk.with_encounter and tale.encounter:
        tale.encounter.reaction = after
    if tale.parley:
        w.add(f"Exchanges {left} → {talk.left}.")
        agreed = talk.with_encounter and tale.encounter and tale.encounter.agreed
        w.page.then = "" if w.given("move") else "encounter" if agreed else "parley"


def attempt(tale: Tale, w: Warden, talk: Parley, move: str) -> None:
    table, bonus = w.tables.table(f"parley-{move}"), modifier(tale, w)
    if move != "give":
        bonus, talk.bonus = bonus + talk.bonus, 0
    roll = w.roll(move.title(), f"{table.dice}{bonus:+}" if bonus else table.dice)
    row = table.rows[table.index(roll.total)]
    result, w.page.outcome = row.read(Result), row.text.lower().rstrip(".")
    w.tell(f"{move.title()}: **{row.text}** ({roll}).")
    if talk.with_encounter and tale.encounter and (result.wins or result.sours):
        tale.encounter.agreed = result.wins
    talk.left += result.exchanges
    talk.bonus += result.bonus
    talk.score = max(talk.score - result.warms, 0)
    if result.sours and (now := mood(w, talk.score)) != REACTIONS[-1]:
        talk.score = lowest(w, REACTIONS[REACTIONS.index(now) + 1])
