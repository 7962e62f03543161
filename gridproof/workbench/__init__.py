"""`serve`: a page that proves a draft again after every change."""
