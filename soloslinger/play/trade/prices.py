"""What a healer, a gunsmith or a ritual asks of someone who will not pay in money."""

from soloslinger.engine.warden import Warden
from soloslinger.play.state import Adventure, Thread


def instead(state: Adventure, w: Warden, asked: bool | None, *, short: bool) -> bool:
    """Whether a price other than money is agreed. A hero who is `short` is offered one."""
    if not w.agrees("You cannot pay. Ask what else they would take?", asked, ask=short):
        return False
    row, roll = w.table("Price", "prices", memory=state.seen)
    w.tell(f"The price is {row.text} ({roll}).")
    w.confirm("Do you agree?")
    state.threads[f"The price: {row.text}"] = Thread("open")
    return True
