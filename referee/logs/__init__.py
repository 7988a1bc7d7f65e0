"""Game logs: reading them as people write them, judging them, and ranking their players."""
