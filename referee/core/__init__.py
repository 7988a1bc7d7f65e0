"""What a game is, and the checks that all games share. Pure: no I/O, clock or global generator."""
