"""The layers: what the solver places besides digits."""
