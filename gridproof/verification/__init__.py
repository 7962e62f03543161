"""`verify`: the setter's report. `steps` runs it; each other module words one kind of finding or shows them."""
