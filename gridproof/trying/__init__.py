"""What a small change to a draft would do. Each is made in the drawing, which is then read afresh."""
