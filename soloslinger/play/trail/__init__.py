"""Days on the trail: travel, what it brings, and rest."""
