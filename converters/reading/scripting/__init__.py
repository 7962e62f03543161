"""Reading a puzzle by a rule script: the drawing as a script sees it, and what the script leaves unread."""
