"""From each game's result to the standings."""
