"""The tale as a manuscript, a page or a book."""


def export() -> None:
    """Make a book of the tale."""
