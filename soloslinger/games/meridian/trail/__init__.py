"""Days on the trail: travel, whom it brings, and rest."""
