"""A loop, snake or path that the solver draws among digits."""
