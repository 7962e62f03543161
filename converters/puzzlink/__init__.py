"""Addresses of puzz.link, pzv.jp and pzprxs, which hold their puzzle. They are read, and never written."""
