"""`explain`: a solving path in a setter's words."""
