"""What a director says of an event."""
