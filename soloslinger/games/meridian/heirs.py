"""The tale goes on, with kin or a stranger."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.games.meridian import creation
from soloslinger.games.meridian.state import State
from soloslinger.story.country import trail
from soloslinger.story.tale import Known

HEIRS = {
    "kin": "Kin, who takes the gun, the keepsake, the burden and the Doom",
    "stranger": "A stranger, starting afresh",
}


def heir(state: State, w: Warden) -> None:
    old = state.gunslinger
    if old.alive:
        raise Refused(f"{old.name} is alive, and the tale is still theirs. See: soloslinger do")
    kin = w.choose("who", "Who carries on?", HEIRS, needed=True, what="heir") == "kin"
    left = {key: value for key in ("gun", "keepsake", "burden") if (value := getattr(old, key))}
    new = state.gunslinger = creation.make_drifter(w, left if kin else {})
    trail.next_day(state)
    new.heir, new.since, new.doom = old.heir + 1, state.day, old.doom if kin else 0
    state.cast[old.name] = Known("person", f"who came before ({old.fate})", state.here, gone=True)
    if new.burden != old.burden and (thread := state.threads.get(old.burden)):
        thread.status = "abandoned" if thread.status == "open" else thread.status
    creation.shoulder(state)
    w.head(f"{new.name} {'takes up the tale' if kin else 'rides in'}", new.name, "opening")
