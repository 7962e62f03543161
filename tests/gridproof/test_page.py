"""The HTML report in a real browser. GRIDPROOF_REQUIRE_BROWSER=1 makes a missing one a failure and not a skip."""

import os
import shutil
from importlib.util import find_spec

import pytest

from tests.gridproof.support import link, run, small

BROWSER = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
TITLE = '</title><img src=x onerror="document.title=1">'


@pytest.mark.skipif(
    not (BROWSER and find_spec("playwright")) and not os.environ.get("GRIDPROOF_REQUIRE_BROWSER"),
    reason="needs Chromium and playwright",
)
def test_pointing_at_a_finding_lights_its_cells(tmp_path):
    from playwright.sync_api import sync_playwright

    report = tmp_path / "report.html"
    assert run("verify", link(small(total=3, title=TITLE)), "--html", report).exit_code == 1
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=BROWSER).new_page(offline=True)
        complaints, requests = [], []
        page.on("console", complaints.append)
        page.on("request", lambda request: requests.append(request.url))
        page.goto(report.as_uri())
        assert page.title() == page.inner_text("h1") == TITLE
        assert page.inner_text(".verdict").startswith("None") and "Normal sudoku" in page.inner_text("#reading")

        def lit():
            boxes = "paths => paths.map(path => path.getBBox()).map(box => [box.y, box.x, box.height, box.width])"
            return page.locator("#grid .light:visible").evaluate_all(boxes)

        assert lit() == []
        page.get_by_text("killer cage 3 at r1c3", exact=True).hover()
        assert lit() == [[0, 2, 1, 2]]
        page.get_by_text("given 1 at").hover()
        assert lit() in ([[0, 0, 1, 1]], [[1, 2, 1, 1]])
        assert not complaints and [url for url in requests if not url.startswith("data:")] == [report.as_uri()]
