"""What Python does for the entries of the library that must look at the drawing, or at the other rules."""
