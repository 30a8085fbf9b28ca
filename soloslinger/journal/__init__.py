"""The campaign folder: entries on disk, which are both the story and the save file."""
