"""Looking up short links and pages. It sends GET to known hosts, and nothing else anywhere."""

from __future__ import annotations

import queue
import threading
import time
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

import requests

from cluegraph.deadline import Deadline
from cluegraph.errors import InputError
from converters import limits
from converters.intake.paste import PAD_HOSTS, PAGE_HOSTS, SHORTENERS

LEGACY_STORE = "https://firebasestorage.googleapis.com/v0/b/sudoku-sandbox.appspot.com/o/"
SECONDS = 10.0
"""For one request, from looking up the host to the last byte."""
PAUSES = (0.5, 1.5)
"""Before the second and the third try."""
_BUSY = (408, 429, 500, 502, 503, 504)
_REFUSALS = {401: "asks for a login", 403: "refuses access", 407: "is behind a proxy that asks for a login"}
"""The store of older puzzles also says 403 for a puzzle that it does not have."""


class Unreachable(InputError):
    """No answer came, or only a refusal or "try again later"."""


@dataclass(frozen=True)
class Reply:
    status: int
    location: str
    body: bytes


def is_known(url: str) -> bool:
    """Whether an address may be asked. The whole authority is compared, so a port or a user name rules it out."""
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    known = parts.netloc.lower() in (*PAD_HOSTS, *SHORTENERS, *PAGE_HOSTS) or url.startswith(LEGACY_STORE)
    return known and parts.scheme == "https" and ".." not in parts.path and url.isprintable()


def get(url: str, deadline: Deadline) -> Reply:
    """One address, tried again while it is busy or silent. A redirect is reported and not followed."""
    if not is_known(url):
        raise InputError(f"The link leads to {url[:60]!r}, which is not a known puzzle site.")
    host = urlsplit(url).netloc
    for pause in (0, *PAUSES):
        time.sleep(min(pause, deadline.left()))
        deadline.check()
        reply = _within(url, min(SECONDS, deadline.left()))
        if reply and reply.status in _REFUSALS and not (reply.status == 403 and url.startswith(LEGACY_STORE)):
            raise Unreachable(f"{host} {_REFUSALS[reply.status]} (status {reply.status}): give the puzzle's full link.")
        if reply and reply.status not in _BUSY:
            return reply
    deadline.check()
    if reply:
        raise Unreachable(f"{host} is not answering properly (status {reply.status}): try again later.")
    raise Unreachable(f"Cannot reach {host}: check the network, or give the puzzle's full link.")


def new_session() -> requests.Session:
    session = requests.Session()
    session.headers.update({"User-Agent": "gridproof", "Accept-Encoding": "identity"})
    return session


def _within(url: str, seconds: float) -> Reply | None:
    """The timeout of requests is for each read, so a server that drips could outlast it. A thread cannot."""
    results: queue.SimpleQueue[Reply | Unreachable | None] = queue.SimpleQueue()
    threading.Thread(target=lambda: results.put(_request(url, seconds)), daemon=True).start()
    try:
        reply = results.get(timeout=seconds)
    except queue.Empty:
        return None
    if isinstance(reply, Unreachable):
        raise reply
    if reply and len(reply.body) > limits.MAX_INPUT:
        raise InputError(f"The server's reply is too large: it has more than {limits.MAX_INPUT:,} bytes.")
    return reply


def _request(url: str, seconds: float) -> Reply | Unreachable | None:
    clock, body, host = Deadline(seconds), bytearray(), urlsplit(url).netloc
    try:
        with new_session() as session:
            # A session reads the whole body of a redirect even when it does not follow it; its adapter does not.
            # Nor does the session prepare the request, since it would add a login from `.netrc`.
            request = requests.Request("GET", url, headers=session.headers).prepare()
            settings: Any = session.merge_environment_settings(url, {}, True, None, None)
            with session.get_adapter(url).send(request, timeout=max(seconds, 0.01), **settings) as response:
                for chunk in response.iter_content(16_384) if response.status_code == 200 else ():
                    body += chunk
                    if len(body) > limits.MAX_INPUT:
                        break
                    if not clock.left():
                        return None
                return Reply(response.status_code, response.headers.get("Location", ""), bytes(body))
    except requests.exceptions.ProxyError:
        return Unreachable(f"Cannot reach {host} through the proxy: check HTTPS_PROXY, or give the puzzle's full link.")
    except requests.exceptions.SSLError:
        return Unreachable(f"The certificate of {host} could not be verified: give the puzzle's full link instead.")
    except (OSError, ValueError):
        return None
