"""Rule calls: the plain data that the English becomes, and that is bound to the marks."""
