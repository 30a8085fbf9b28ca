"""`recap`: where you are, how you are, what is open and what has just happened."""

import json
import re

from soloslinger.cli import offers
from soloslinger.cli.terminal import entries, screen
from soloslinger.engine.words import clip
from soloslinger.journal import reading
from soloslinger.journal.entry import Body
from soloslinger.play.story.recap import open_business
from soloslinger.runner import Runner

RECENT = 3


def show(runner: Runner) -> None:
    state, campaign, lines = runner.load(), runner.campaign, []
    if sheet := runner.sheet():
        figures = [f"{meter.label} {meter.value}/{meter.top}" for meter in sheet.meters]
        lines.append(f"**{sheet.name}**: {', '.join(figures + sheet.counts + sheet.warnings)}.")
    lines += open_business(state, runner.tables)
    print(entries.whole(Body(campaign.settings.title, [runner.stamp(), *lines])))
    *earlier, newest = reading.entries(campaign.journal, campaign.links()[-RECENT - 1 :])
    lately = [
        f"**{saved.body.title}.** {clip(saved.body.prose or gist(saved.body), 140)}"
        for saved in earlier
    ]
    if lately:
        print(entries.whole(Body("Lately", ["", *lately])))
    print(entries.whole(newest.body))


def gist(body: Body) -> str:
    longest = max(body.told[1:], key=len, default="").replace(f"**{body.title}.** ", "")
    return re.sub(r" ?" + entries.DICE.pattern, "", longest).replace("**", "")


def show_json(runner: Runner) -> None:
    runner.load()
    listed = [offers.as_data(offer) for offer in runner.offers()]
    screen.say(json.dumps({"scene": None, "site": None, "offers": listed}))
