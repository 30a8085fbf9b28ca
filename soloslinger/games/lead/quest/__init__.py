"""The Quest: five milestones, a rival with a plan, and an ending in three beats."""
