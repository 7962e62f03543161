"""Short links and pages, against a mock on loopback. Every request is sent to it, whatever its address."""

import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest
import requests

from cluegraph.deadline import Deadline
from cluegraph.errors import InputError, OutOfTime
from converters import limits, links
from converters.intake import cache, network
from tests.converters.samples import RICH_FPUZZLES, RICH_SCL, link, read, scl

API = "sudokupad.app/api/puzzle/abc"
SHORT = "https://sudokupad.app/abc"
REPLY = (200, link(RICH_SCL, "scl"))


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        mock = self.server.mock
        mock.asked.append(self.path[1:])
        mock.headers = self.headers
        reply = mock.replies.get(self.path[1:], (404, ""))
        status, text = reply.pop(0) if isinstance(reply, list) else reply
        if status == "hang up":
            return
        self.send_response(200 if status == "drip" else status)
        if status in (301, 302):
            self.send_header("Location", text)
        self.end_headers()
        try:
            for _ in range(50 if status == "drip" else 0):
                self.wfile.write(b" ")
                time.sleep(0.02)
            self.wfile.write(text.encode())
        except OSError:
            pass

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as running:
        threading.Thread(target=running.serve_forever, args=(0.01,), daemon=True).start()
        yield running
        running.shutdown()


@pytest.fixture(autouse=True)
def mock(server, monkeypatch, tmp_path):
    class ToLoopback(requests.adapters.HTTPAdapter):
        def send(self, request, **options):
            request.url = f"http://127.0.0.1:{server.server_port}/{request.url.partition('://')[2]}"
            return super().send(request, **options | {"proxies": {}})

    def session():
        made = requests.Session()
        for scheme in ("http://", "https://"):
            made.mount(scheme, ToLoopback())
        return made

    monkeypatch.setattr(network, "new_session", session)
    monkeypatch.setattr(network, "PAUSES", (0, 0))
    monkeypatch.setenv("GRIDPROOF_CACHE", str(tmp_path / "cache"))
    server.mock = SimpleNamespace(replies={}, asked=[])
    return server.mock


@pytest.mark.parametrize(
    ("short", "asked"),
    [
        (f"Have a go: {SHORT}.", API),
        ("sudokupad.app/abc?setting-darkmode=1", API),
        ("https://sudokupad.app/?puzzleid=abc", API),
        ("https://sudokupad.svencodes.com/puzzle/abc", API),
        ("https://app.crackingthecryptic.com/sudoku/abc", "app.crackingthecryptic.com/api/puzzle/abc"),
        ("[x](https://sudokupad.app/someone/a-name)", "sudokupad.app/api/puzzle/someone/a-name"),
    ],
)
def test_ids(mock, short, asked):
    mock.replies[asked] = REPLY
    assert links.load(short) == read(RICH_SCL)
    assert mock.asked == [asked]


def test_the_apps_fallbacks_in_order(mock):
    store = network.LEGACY_STORE.removeprefix("https://") + "a%2Fb?alt=media"
    mock.replies = {"sudokupad.app/api/puzzle/a/b": (200, "<html></html>"), store: (200, json.dumps(RICH_SCL))}
    assert links.load("https://sudokupad.app/a/b") == read(RICH_SCL)
    assert mock.asked[1:] == ["sudokupad.svencodes.com/ctclegacy/a%2Fb", store]


def test_a_redirect_keeps_its_fragment(mock):
    penpa = links.encode(read(RICH_SCL), "penpa").text
    mock.replies = {"bit.ly/a": (301, "http://tinyurl.com/b"), "tinyurl.com/b": (302, penpa)}
    assert links.load("https://bit.ly/a") == links.decode(penpa)


def test_an_fpuzzles_id(mock):
    mock.replies["tinyurl.com/x1"] = (301, link(RICH_FPUZZLES, "https://f-puzzles.com/?load="))
    assert links.load("https://f-puzzles.com/?id=x1") == read(RICH_FPUZZLES)


@pytest.mark.parametrize(
    "target",
    [
        "https://other.invalid/a",
        "https://tinyurl.com.invalid/a",
        "https://tinyurl.com@other.invalid/",
        "https://bit.ly:81/a",
        "//other.invalid",
    ],
)
def test_a_redirect_to_an_unknown_host_is_not_followed(mock, target):
    mock.replies["tinyurl.com/a"] = (301, target)
    with pytest.raises(InputError, match="not a known puzzle site"):
        links.load("https://tinyurl.com/a")
    assert mock.asked == ["tinyurl.com/a"]


@pytest.mark.parametrize("other", ["a", "b"])
def test_a_circle_of_redirects_ends(mock, other):
    mock.replies = {"bit.ly/a": (301, f"/{other}"), "bit.ly/b": (301, "/a")}
    with pytest.raises(InputError, match="too many times"):
        links.load("https://bit.ly/a")
    assert len(mock.asked) < 10


def test_a_busy_server_is_tried_again(mock):
    mock.replies[API] = [(503, ""), ("hang up", ""), REPLY]
    assert links.load(SHORT) == read(RICH_SCL)


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        ((404, ""), "no puzzle called abc"),
        (("hang up", ""), "Cannot reach sudokupad.app"),
        ((500, ""), "try again later"),
        ((401, ""), "asks for a login"),
        ((403, ""), "refuses access"),
        ((200, "x" * (limits.MAX_INPUT + 1)), "too large"),
    ],
    ids=["missing", "silent", "broken", "login", "refused", "huge"],
)
def test_failures_have_their_own_messages(mock, reply, message):
    mock.replies[API] = reply
    with pytest.raises(InputError, match=message):
        links.load(SHORT)


def test_a_server_that_drips_cannot_outlast_the_deadline(mock):
    mock.replies[API] = ("drip", REPLY[1])
    with pytest.raises(OutOfTime):
        links.load(SHORT, deadline=Deadline(0.1))


def test_the_cache_and_offline(mock, monkeypatch):
    with pytest.raises(InputError, match="offline"):
        links.load(SHORT, offline=True)
    mock.replies[API] = [REPLY, (200, link(scl(), "scl")), *[("hang up", "")] * 3]
    assert links.load(SHORT) == links.load(SHORT) == read(RICH_SCL)
    monkeypatch.setattr(cache, "FRESH_SECONDS", 0)
    assert links.load(SHORT, offline=True) == read(RICH_SCL)
    assert mock.asked == [API]
    assert links.load(SHORT) == read(scl()), "an old entry is looked up again"
    assert links.load(SHORT) == read(scl()), "and stands in when the network fails"


def test_a_bad_reply_is_not_cached(mock):
    mock.replies[API] = [(200, "sclN4Ig"), REPLY]
    with pytest.raises(InputError):
        links.load(SHORT)
    assert links.load(SHORT) == read(RICH_SCL)


def test_a_cache_that_is_damaged_or_cannot_be_written_is_no_fault(mock, tmp_path, monkeypatch):
    mock.replies[API] = REPLY
    links.load(SHORT)
    (entry,) = (tmp_path / "cache").iterdir()
    assert set(json.loads(entry.read_text())) == {"version", "key", "saved", "text"}
    entry.write_text("{")
    assert links.load(SHORT) == read(RICH_SCL)
    monkeypatch.setenv("GRIDPROOF_CACHE", str(entry / "under-a-file"))
    assert links.load(SHORT) == read(RICH_SCL)


def test_a_puzzle_page_with_short_links(mock):
    page = "logic-masters.de/Raetselportal/Raetsel/zeigen.php?id=00AB&chlang=en"
    body = (
        f'<div class="rp_html"><p>Fill the grid.</p><a href="https://bit.ly/a">One</a> <a href="{SHORT}">Two</a></div>'
    )
    mock.replies = {page: (200, body), API: (200, link(scl(), "scl"))}
    assert links.load(f"https://{page}&from=list", pick=2).rules == "Fill the grid."
    assert mock.asked == [page, API]


def test_a_full_link_asks_nothing(mock):
    assert links.load(link(RICH_SCL)) == read(RICH_SCL)
    assert mock.asked == []


def test_settings_outlast_a_lookup(mock):
    mock.replies[API] = REPLY
    assert links.load(f"{SHORT}?setting-nogrid=1").grid_lines == "none"


def test_no_login_is_sent(mock, tmp_path, monkeypatch):
    (tmp_path / "netrc").write_text("default login someone password secret\n")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    mock.replies[API] = REPLY
    links.load(SHORT)
    assert "Authorization" not in mock.headers


@pytest.mark.parametrize(
    ("error", "message"), [(requests.exceptions.SSLError, "certificate"), (requests.exceptions.ProxyError, "proxy")]
)
def test_a_fault_on_the_way_is_named(monkeypatch, error, message):
    def send(*_, **__):
        raise error

    monkeypatch.setattr(requests.adapters.HTTPAdapter, "send", send)
    with pytest.raises(InputError, match=message):
        links.load(SHORT)
