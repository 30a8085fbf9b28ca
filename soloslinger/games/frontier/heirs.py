"""Heirs, who are as in We Deal in Lead but have a past career."""

from soloslinger.engine.warden import Warden
from soloslinger.games.frontier.creation import make_settler
from soloslinger.games.frontier.state import State
from soloslinger.games.lead import heirs as lead
from soloslinger.play.game import Wishes

heirs = lead.heirs


def inherit(state: State, w: Warden, who: str, wishes: Wishes) -> None:
    lead.inherit(state, w, who, wishes, make_settler)
