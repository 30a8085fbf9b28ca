"""Days on the trail: travel, who is met, food, water and rest."""
