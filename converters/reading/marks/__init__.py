"""From a drawing to features: the marks as a solver would name them."""
