"""The pencil genres, and the rules that can be added to them. Importing their modules declares them."""

from converters.reading.binding.catalogue.pencil import additions, loops, objects, regions, shadings

__all__ = ["additions", "loops", "objects", "regions", "shadings"]
