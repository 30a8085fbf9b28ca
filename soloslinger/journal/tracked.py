"""What git keeps of a campaign, and the files that tell it so."""

from soloslinger.journal import settings

HOUSEKEEPING = {
    ".gitignore": ".lock\n.*.tmp\ndrafts/\n.*.sw?\n*~\n.DS_Store\n",
    ".gitattributes": "*.md -text merge=union\n*.txt -text\n*.toml text=auto\n",
}
OWN_PATHS = (settings.FILE, "journal", "undone", "tables", *HOUSEKEEPING)
