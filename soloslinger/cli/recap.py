"""`recap`: where you are, how you are, what is open and what has just happened."""

import json

from soloslinger.cli import offers
from soloslinger.cli.terminal import entries, printing
from soloslinger.engine import faces
from soloslinger.engine.words import clip, lead_in
from soloslinger.journal import reading
from soloslinger.journal.entry import Body
from soloslinger.play.actions import Offer
from soloslinger.play.state import Adventure
from soloslinger.play.story.recap import open_business
from soloslinger.runner import Runner

RECENT = 3


def show(runner: Runner, *, quiet: bool = False) -> None:
    """Print the recap. A `quiet` one leaves out the faces of the dice."""
    state, campaign, lines = runner.load(), runner.campaign, []
    if sheet := runner.sheet():
        figures = [f"{meter.label} {meter.value}/{meter.top}" for meter in sheet.meters]
        lines.append(f"**{sheet.name}**: {', '.join(figures + sheet.counts + sheet.warnings)}.")
    lines += open_business(state, runner.tables)
    print(entries.whole(Body(campaign.settings.title, [runner.stamp(), *lines])))
    *earlier, newest = reading.entries(campaign.journal, campaign.links()[-RECENT - 1 :])
    lately = [
        f"{lead_in(saved.body.title)} {clip(saved.body.prose or gist(saved.body), 140)}"
        for saved in earlier
    ]
    if lately:
        print(entries.whole(Body("Lately", ["", *lately])))
    if quiet and newest.kind not in entries.BARE_ROLLS:
        newest.body.told = list(map(faces.quiet, newest.body.told))
    print(entries.whole(newest.body))
    scene = state.scene if isinstance(state, Adventure) else None
    if scene and not any(scene.text in line for line in newest.body.told):
        print(entries.whole(Body(scene.title, ["", scene.text])))


def gist(body: Body) -> str:
    longest = max(body.told[1:], key=len, default="").replace(f"{lead_in(body.title)} ", "")
    return faces.quiet(longest).replace("**", "")


def show_choices(runner: Runner) -> None:
    """Print the scene's choices, if there are any."""
    if lines := offers.choices(runner.offers()):
        printing.say("\n" + "\n".join(printing.wrapped(line, hanging="  ") for line in lines))
        printing.say('Take one with: soloslinger choose NUMBER, or try "WORDS"', dim=True)


def show_json(runner: Runner) -> None:
    state, listed = runner.load(), runner.offers()
    scene = state.scene if isinstance(state, Adventure) else None
    site, room = (state.site, state.room) if isinstance(state, Adventure) else (None, None)
    win = runner.chance_to_win()
    for offer in filter(is_whole_fight, listed):
        offer.chance = win
    data = {
        "scene": scene and {"title": scene.title, "text": scene.text},
        "site": site and room and {"name": site.name, "room": room.title},
        "offers": [offers.as_data(offer) for offer in listed],
    }
    printing.say(json.dumps(data))


def is_whole_fight(offer: Offer) -> bool:
    return offer.step.action.kind == "fight" and not offers.arguments(offer.step)["do"]
