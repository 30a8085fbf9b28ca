"""What git keeps of a campaign, and the files that tell it so."""

import re

from soloslinger.engine import patterns
from soloslinger.journal import settings

HOUSEKEEPING = {
    ".gitignore": ".lock\n.*.tmp\ndrafts/\n.*.sw?\n*~\n.DS_Store\n",
    ".gitattributes": "*.[mM][dD] -text merge=union\n*.txt -text\n*.toml text=auto\n",
}
OWN_PATHS = (settings.FILE, "journal", "undone", "tables", *HOUSEKEEPING)
# The files among them that make the campaign, as against what editors and systems leave there.
ESSENTIAL = patterns.compile(
    r"campaign\.toml|\.gitignore|\.gitattributes|undone/\.gitkeep|tables/(.*/)?[^./][^/]*\.toml"
    r"|(journal|undone)/[0-9]{5}[^/]*\.md(\.txt)?",
    re.IGNORECASE,
)
