"""This game's part in the shared `town` commands."""

from soloslinger.games.lead.town.hamlet import look_round
from soloslinger.games.lead.town.jobs import job
from soloslinger.games.lead.town.shop import hand_over, prices, saleable, sell, wares

__all__ = ["hand_over", "job", "look_round", "prices", "saleable", "sell", "wares"]
