"""The tale as a folder of linked notes, for GitHub and Obsidian."""
