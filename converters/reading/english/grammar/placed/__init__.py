"""Facts about what the solver places among digits: a loop or path, a shading, areas, special cells."""
