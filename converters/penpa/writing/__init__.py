"""A document as a Penpa+ link of native, editable elements."""
