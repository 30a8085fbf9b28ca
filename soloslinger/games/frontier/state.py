"""A frontier character: Luck in place of Heart, and a name to make."""

from typing import Annotated

from msgspec import Meta, field

from soloslinger.games.lead import state as lead
from soloslinger.games.lead.state import Score
from soloslinger.play.state import Count


class Settler(lead.Gunslinger, kw_only=True):
    HRT: Score = field(name="lck")
    max_HRT: Score = field(name="max_lck")
    fame: Count
    honor: Annotated[int, Meta(ge=-3, le=3)]


class State(lead.State, kw_only=True):
    gunslinger: Settler
