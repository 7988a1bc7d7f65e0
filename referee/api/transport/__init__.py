"""How requests and answers travel: the server, its queues, compression and the log."""
