"""The lines of a journal that has forked or lost an entry, and the state at the end of each."""

from typing import Any

from msgspec import Struct

from soloslinger.engine.errors import Refused
from soloslinger.journal import chain
from soloslinger.journal.campaign import Campaign, Recent
from soloslinger.journal.chain import Link


class Line(Struct):
    tip: Link
    # Its entries since it parted from the others.
    own: list[Link]
    # The numbers of entries that it needs, and that neither journal/ nor undone/ has.
    lost: list[int]
    state: Any = None
    fault: str = ""
    # When its last entry was written.
    at: str = ""


def candidates(campaign: Campaign, shape: type) -> list[Line]:
    """The lines that could go on, the longest first. With nothing to mend, there are none."""
    links = campaign.links()
    if not (problems := chain.problems(links)):
        return []
    tips = [links[-1], *reversed(chain.loose_ends(links)[0])]
    lines = [trace(campaign, links, tip, shape) for tip in tips]
    if set(problems) <= set(getattr(lines[0].state, "mended", ())):
        return []
    settled = {key for line in lines for key in getattr(line.state, "mended", ())}
    lines = [line for line in lines if line is lines[0] or line.tip.key not in settled]
    shared = set.intersection(*({link.key for link in line.own} for line in lines))
    for line in lines:
        line.own = [link for link in line.own if link.key not in shared] or [line.tip]
    return lines


def trace(campaign: Campaign, links: list[Link], tip: Link, shape: type) -> Line:
    present = {link.key: link for link in links}
    undone = {link.key: link for link in chain.links(campaign.undone)}
    line = Line(tip, [], [])
    recent: Recent = []
    link: Link | None = tip
    while link:
        line.own.append(link)
        folder = campaign.journal if link.key in present else campaign.undone
        reading = not (recent and recent[-1][1].full) and not line.fault
        try:
            recent += [campaign.front(link, folder)] if reading else []
        except Refused as error:
            line.fault = str(error)
        before = present.get(link.parent) or undone.get(link.parent)
        if not before and link.number > 1:
            before = bridge(links, link)
            if reading and not recent[-1][1].full:
                line.lost += range(before.number + 1 if before else 1, link.number)[:100]
        link = before
    line.own.reverse()
    line.at = f"{recent[0][1].at:%Y-%m-%d %H:%M}" if recent else ""
    try:
        line.state = None if line.fault else campaign.fold(recent[::-1], shape)
    except Refused as error:
        line.fault = str(error)
    return line


def bridge(links: list[Link], orphan: Link) -> Link | None:
    """The likeliest entry on the far side of a gap: the nearest that nothing follows."""
    ends = chain.loose_ends(links)[0]
    earlier = [link for link in links if link.number < orphan.number - 1]
    return max(earlier, key=lambda link: (link.number, link in ends), default=None)
