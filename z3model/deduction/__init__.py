"""A way through a puzzle in steps that each rest on as little as could be found.

Every step is a proof that its premises and the steps before it leave no room for what it rules out. The layers' own
rules, such as that a line never branches, are taken for granted.
"""
