"""What a healer, a gunsmith or a ritual asks of someone who will not pay in money."""

from soloslinger.engine.warden import Warden
from soloslinger.story.tale import Tale, Thread


def instead(tale: Tale, w: Warden, *, short: bool) -> bool:
    """Whether a stranger price is paid. It is offered to the short, and opens a thread."""
    if not w.offer("price", "You cannot pay. Ask what else they would take?", ask=short):
        return False
    row, roll = w.table("Price", "prices", memory=tale.seen)
    w.tell(f"The price is {row.text} ({roll}).")
    w.confirm("Do you agree?")
    tale.threads[f"The price: {row.text}"] = Thread("open")
    return True
