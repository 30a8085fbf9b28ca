"""An edge on a roll: above 0 for advantage, and below 0 for disadvantage."""


def edge_of(advantage: bool, disadvantage: bool) -> int:
    if advantage == disadvantage:
        return 0
    return 1 if advantage else -1


def bounded(edge: int) -> int:
    """An edge as 1, 0 or -1, since several do not stack."""
    return max(-1, min(edge, 1))


def name(edge: int) -> str:
    return "advantage" if edge > 0 else "disadvantage"
