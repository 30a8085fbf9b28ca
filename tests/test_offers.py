"""Whatever is offered and not barred can be taken, with no further answer."""

from random import Random

import pytest
from harness import WITH_RULES, Table
from random_play import any_action

from soloslinger.engine.errors import Refused

TURNS = 150


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("game", WITH_RULES)
def test_no_unbarred_offer_is_refused(game, seed):
    random, table = Random(seed), Table(game, seed=seed)
    for turn in range(TURNS):
        offers = [offer for offer in table.offers() if not offer.barred]
        assert [offer for offer in offers if offer.step.action.kind not in ("ask", "card")]
        # A shop has dozens of offers, so each kind of offer is as likely as any other.
        kinds = {offer.group or offer.label for offer in offers}
        before = table.state
        for kind in random.sample(sorted(kinds), min(len(kinds), 3)):
            table.state = before
            alike = [offer for offer in offers if kind == (offer.group or offer.label)]
            table.take(random.choice(alike).step, seed=turn)
        # Mischief, to reach states that sensible play would not.
        action, given = any_action(game, random, table.state)
        try:
            table.do(action, seed=turn, yes=True, **given)
        except Refused:
            continue
