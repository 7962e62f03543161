"""The HTML report in a real browser."""

from tests.gridproof.browser import TITLE, needs_browser, opened
from tests.gridproof.support import link, run, small


@needs_browser
def test_pointing_at_a_finding_lights_its_cells(tmp_path):
    report = tmp_path / "report.html"
    assert run("verify", link(small(total=3, title=TITLE)), "--html", report).exit_code == 1
    with opened(offline=True) as page:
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
