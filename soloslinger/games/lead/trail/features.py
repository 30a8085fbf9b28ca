"""Hidden features, and who or what they hold."""

from soloslinger.engine.tables import Row
from soloslinger.engine.warden import Warden
from soloslinger.games.lead import bestiary, goods
from soloslinger.games.lead.company import joining
from soloslinger.games.lead.gear import relics
from soloslinger.games.lead.state import Encounter, State
from soloslinger.games.lead.weird import magic
from soloslinger.play.encounters import meetings
from soloslinger.play.encounters.meetings import Holds
from soloslinger.play.map import rumours
from soloslinger.play.scenes.stage import to_win


def reveal(state: State, w: Warden, row: Row) -> None:
    found = row.read(Holds)
    met = Encounter(w.page.title, bestiary.group(w.tables, ""), "talkative", talks=True)
    if found.takes:
        meetings.propose(goods.CURRENCY, state, w, met, found)
    elif found.holds in ("beast", "gunslinger"):
        met.shy = True
        beast = found.holds == "beast"
        met.recruit = joining.beast(state, w, found.beast) if beast else joining.fellow(state, w)
        met.talks = not beast
        met.reaction = "unsure"
        met.foes = [joining.as_foe(w, met.recruit)]
        w.tell(f"{joining.describe(w.tables, met.recruit)}.")
        w.add("Talk, and they may join you.", story=False)
        meetings.present(state, w, met)
        if state.scene and state.scene.cast:
            state.scene.cast[next(iter(state.scene.cast))] = met.recruit.name
    elif found.holds == "relic" and not to_win(state, row):
        relics.come_upon(state, w)
    elif rumours.mark(state, w, found.holds) and found.holds == "chaos":
        magic.hear_chaos(state, w)
