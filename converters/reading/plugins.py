"""Load a user's file of clue types. Such a file declares entries just as the catalogue's own modules do."""

from __future__ import annotations

import importlib.util
import sys
import traceback
from pathlib import Path

from cluegraph.errors import InputError
from converters.reading.sources import forget


def load(path: str) -> None:
    """Run the file once. Its entries take the place of built-in ones of the same name."""
    file = Path(path).resolve()
    name = f"gridproof_plugin_{file}".replace(".", "_")
    if name in sys.modules:
        return
    spec = importlib.util.spec_from_file_location(name, file)
    if not file.is_file() or spec is None or spec.loader is None:
        raise InputError(f"There is no Python file at {path}.")
    forget()
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except Exception as error:
        del sys.modules[name]
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(file)]
        where = f" at line {lines[-1]}" if lines else ""
        raise InputError(f"The plug-in {path} failed{where}: {type(error).__name__}: {error}.") from None
