"""What a setter asks once the verdict is in: which clues clash, which are spare, how the solutions differ.

Each question fills in a record as it goes, so that `OutOfTime` leaves the caller with all that was proved so far.
"""
