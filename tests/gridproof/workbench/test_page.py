"""The workbench in a real browser."""

import json
from urllib.parse import unquote

from tests.gridproof.browser import TITLE, needs_browser, opened
from tests.gridproof.support import RULES, UNREADABLE, link, small
from tests.gridproof.workbench.support import served


def says(page, words):
    page.locator("#verdict", has_text=words).wait_for()


@needs_browser
def test_a_draft_is_finished_by_keyboard_and_outlasts_a_restart(tmp_path):
    with opened() as page:
        faults, requests = [], []
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda request: requests.append(request.url))
        with served(tmp_path) as bench:
            page.goto(bench.address)
            says(page, "Paste a link")
            page.fill("#link", link(small("r1c1 r2c3 r3c1 r3c4", title=TITLE, marks=())))
            page.fill("#rules", "Normal sudoku rules apply.")
            says(page, "Multiple")
            assert page.inner_text("h1") == TITLE and page.locator("img").count() == 0
            page.locator("#findings button", has_text="Try").first.press("Enter")
            says(page, "Unique: the puzzle has exactly one solution. (With 1 try.)")
            for key in ("ArrowDown", "ArrowRight", "1"):
                page.press("#grid", key)
            says(page, "None")
            page.locator("#legend", has_text="mends it").wait_for()
            page.press("#grid", "Control+z")
            says(page, "Unique")
            page.click("[data-tab=path]")
            page.click("#explain")
            page.locator("#steps", has_text="Logic alone").wait_for()
            assert page.inner_text("#step").startswith("1. ") and page.inner_text("#caption") == "After step 1"
        says(page, "The server does not answer")
        page.fill("#rules", f"{RULES} {UNREADABLE}")
        with served(tmp_path, port=bench.base.rpartition(":")[2]):
            says(page, "Incomplete")
            page.reload()
            page.locator("mark.stuck", has_text="wombat").wait_for()
            assert page.input_value("#rules").endswith(UNREADABLE) and "added" in page.inner_text("#tried")
            page.click("[data-tab=script-tab]")
            page.click("#script")
            page.keyboard.type("sudoku()\nassert wombat")
            page.click("#script", position={"x": 60, "y": 12})
            assert page.inner_text(".line.fault") == "assert wombat" and page.evaluate("document.activeElement.id")
        assert not faults and all(url.startswith((bench.base, "data:")) for url in requests)


@needs_browser
def test_the_bookmarklet_sends_each_change(tmp_path):
    with served(tmp_path) as bench, opened() as page:
        page.goto(bench.address)
        says(page, "Paste a link")
        app = page.context.new_page()
        app.evaluate("() => { window.pu = {pu_q: {}, mode: {}, maketext: () => pu.pu_q.link}; }")
        app.evaluate(unquote(page.get_attribute("#bookmarklet", "href").removeprefix("javascript:")))
        for total, verdict in ((7, "Unique"), (3, "None")):
            app.evaluate(f"pu.pu_q.link = {json.dumps(link(small(total=total), 'penpa'))}")
            says(page, verdict)
        assert page.input_value("#link") == link(small(total=3), "penpa")
