"""A player at the play screen, through Textual's pilot."""

import asyncio
from functools import wraps
from pathlib import Path

from soloslinger.cli.loop.onscreen import Commands
from soloslinger.cli.options import Session
from soloslinger.journal import reading
from soloslinger.journal.campaign import Campaign
from soloslinger.screen.app import Play


def journal(folder=Path("campaigns/dust-road")):
    campaign = Campaign(folder)
    return list(reading.entries(campaign.journal, campaign.links()))


def awaited(test):
    @wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return run


class Player:
    def __init__(self, size=(120, 40), seed=1):
        self.app = Play(Commands(Session(seed=seed)))
        self.running = self.app.run_test(size=size)

    async def __aenter__(self):
        self.pilot = await self.running.__aenter__()
        await self.settle()
        return self

    async def __aexit__(self, *error):
        try:
            await self.running.__aexit__(*error)
        finally:
            self.app.finish()

    async def until(self, condition):
        async with asyncio.timeout(60):
            while not condition():
                await asyncio.sleep(0.01)
        await self.pilot.pause()

    async def settle(self):
        await self.pilot.pause()
        await self.until(lambda: not self.app.busy or self.question)

    async def press(self, *keys):
        for key in keys:
            await self.pilot.press(key)
            await self.settle()

    async def type(self, text):
        self.app.focused.insert(text)
        await self.pilot.pause()

    async def enter(self, text=""):
        await self.type(text)
        await self.press("enter")

    async def click(self, words):
        y, line = [row for row in enumerate(self.text.split("\n")) if words in row[1]][-1]
        await self.pilot.click(offset=(line.index(words), y))
        await self.settle()

    @property
    def question(self):
        return self.app.asking.question

    @property
    def box(self):
        return self.app.writing.box.text

    @property
    def marked(self):
        """The words that are drawn in reverse."""
        drawn = (part for strip in self.app.screen._compositor.render_strips() for part in strip)
        return "".join(part.text for part in drawn if part.style and part.style.reverse)

    @property
    def text(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())
