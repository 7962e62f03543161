"""The clue types. Import each from its own module, so that a puzzle loads only what it uses."""
