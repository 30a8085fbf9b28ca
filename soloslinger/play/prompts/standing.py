"""The offers that every game always makes: the oracle and the cards."""

from soloslinger.play.actions import Offer
from soloslinger.play.prompts import cards, oracle


def offers() -> list[Offer]:
    return [
        Offer("Ask", oracle.ask(), kind="standing"),
        Offer("Card", cards.card(), kind="standing"),
    ]
