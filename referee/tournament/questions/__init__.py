"""What the referee cannot know of an event, and so asks its director."""
