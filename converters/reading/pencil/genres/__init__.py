"""Each genre as a short composition of layers and clues."""
