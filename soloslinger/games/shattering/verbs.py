"""The actions that this game adds under `do`."""

from soloslinger.games.shattering import care, experience, riding, undeath
from soloslinger.play.ruleset import Verb

VERBS = [
    Verb(care.aid, "Stop your bleeding, outside a fight."),
    Verb(care.tend, "Treat your own wound: CHA against 20, or roll against death."),
    Verb(care.wound, "Take a bullet that your story has fired: do wound, or do wound leg."),
    Verb(riding.ride, "Change gait: do ride trot. At a gallop, the next hex takes no time."),
    Verb(experience.spend, "Spend XP on an item, a stat, a revolver, a shotgun or a rifle."),
    Verb(
        undeath.come_back,
        "Spend XP to come back from death: do return 2 Find who paid them.",
    ),
    Verb(undeath.pursue, "While undead, say how you have pursued your goal today."),
]
