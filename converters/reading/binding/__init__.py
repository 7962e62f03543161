"""Rule calls and marks to clues. No English reaches this package."""
