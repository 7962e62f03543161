"""A real browser. GRIDPROOF_REQUIRE_BROWSER=1 makes a missing one a failure and not a skip."""

import os
import shutil
from contextlib import contextmanager
from importlib.util import find_spec

import pytest

BROWSER = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
TITLE = '</title><img src=x onerror="document.title=1">'
needs_browser = pytest.mark.skipif(
    not (BROWSER and find_spec("playwright")) and not os.environ.get("GRIDPROOF_REQUIRE_BROWSER"),
    reason="needs Chromium and playwright",
)


@contextmanager
def opened(**options):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=BROWSER).new_context(**options).new_page()
