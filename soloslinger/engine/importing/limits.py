"""How much is read. A file's size is limited in `files.py`, and nesting in `colour.py`."""

MOST_TABLES = 1000
MOST_ROWS = 100_000
MOST_LINES = 2 * MOST_ROWS
MOST_COLUMNS = 200
MOST_CELLS = 500_000
LONGEST_ROW = 10_000
