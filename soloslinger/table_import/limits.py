"""The limits on an import. The engine limits a file's size, and how far tables nest."""

MOST_TABLES = 1000
MOST_ROWS = 100_000
MOST_LINES = 2 * MOST_ROWS
MOST_COLUMNS = 200
MOST_CELLS = 500_000
LONGEST_ROW = 10_000
