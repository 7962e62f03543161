"""What a person at a terminal sees and types: grids, wording, progress, the prompt."""
