"""One request in the chat-completions protocol, to the address that the user has set and to no other."""

from __future__ import annotations

import json
import os
import queue
import re
import threading
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple
from urllib.parse import urlsplit

import requests
from requests.adapters import Retry

from cluegraph.deadline import Deadline
from cluegraph.errors import InputError
from converters import loose

Message = dict[str, str]
PAUSES = (1.0, 2.0, 4.0)
"""Before each further try, unless the server says how long to wait."""
_MOST_BYTES = 4_000_000
_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_TOO_SLOW = "The model did not answer in time: allow more with --model-timeout."


class Reply(NamedTuple):
    text: str
    whole: bool
    """Whether the model came to its own end."""


class _Response(NamedTuple):
    status: int
    wait: str
    body: bytes


class Server:
    def __init__(self, model: str, deadline: Deadline, tell: Callable[[str], None]) -> None:
        self._model, self._deadline, self._tell = model, deadline, tell
        self._key = os.environ.get("OPENAI_API_KEY", "").strip()
        base = os.environ.get("OPENAI_BASE_URL", "").strip().rstrip("/")
        try:
            parts = urlsplit(base)
        except ValueError:
            parts = urlsplit("")
        if parts.scheme not in ("http", "https") or not parts.hostname:
            raise InputError(
                "--model needs a server: set OPENAI_BASE_URL, as in http://localhost:11434/v1 for Ollama, "
                "and OPENAI_API_KEY if it wants a key."
            )
        if not (self._key.isascii() and self._key.isprintable()):
            raise InputError("OPENAI_API_KEY has a character that no key has.")
        self.host = parts.hostname
        path = f"{parts.path.removesuffix('/chat/completions').rstrip('/')}/chat/completions"
        self._url = parts._replace(path=path).geturl()

    def reply(self, messages: Sequence[Message]) -> Reply:
        for pause in (*PAUSES, None):
            response = self._in_time(messages)
            if pause is None or not (response.status in (408, 429) or response.status >= 500):
                break
            pause = _seconds(response.wait, pause)
            if pause >= self._deadline.left():
                raise InputError(f"{self.host} is busy, and asks for a wait of {pause:.0f} s: try again later.")
            self._tell(f"{self.host} is busy (status {response.status}); trying again in {pause:.0f} s")
            time.sleep(pause)
        data = _parsed(response.body)
        choices = loose.items(data.get("choices"))
        if response.status != 200 or not choices:
            raise InputError(self._refusal(response.status, data))
        choice = loose.fields(choices[0])
        content = loose.fields(choice.get("message")).get("content")
        text = "".join(loose.text(loose.fields(part).get("text")) for part in loose.items(content))
        return Reply(_answer(self._without_key(text or loose.text(content))), choice.get("finish_reason") != "length")

    def _without_key(self, text: str) -> str:
        """Local servers take a word such as "none" for a key, and that is no secret."""
        return text.replace(self._key, "[key]") if len(self._key) >= 8 else text

    def _refusal(self, status: int, data: dict[str, object]) -> str:
        if status in (401, 403):
            return f"{self.host} refuses the request (status {status}): check OPENAI_API_KEY."
        if status < 400:
            what = "sends the request elsewhere" if status >= 300 else "does not reply with a chat completion"
            return f"{self.host} {what}: check OPENAI_BASE_URL, which usually ends in /v1."
        error = data.get("error") or data.get("detail")
        said = self._without_key(loose.text(loose.fields(error).get("message") or error)).strip(" .\n")[:200]
        hint = "check the model's name and OPENAI_BASE_URL" if status == 404 else "no script was written"
        return f"{self.host} gives status {status}{f' ({said})' * bool(said)}: {hint}."

    def _in_time(self, messages: Sequence[Message]) -> _Response:
        """The timeout of requests is for each read, so a server that drips could outlast it. A thread cannot."""
        results: queue.SimpleQueue[_Response | str] = queue.SimpleQueue()
        threading.Thread(target=lambda: results.put(self._post(messages)), daemon=True).start()
        try:
            result = results.get(timeout=self._deadline.left())
        except queue.Empty:
            result = _TOO_SLOW
        if isinstance(result, str):
            raise InputError(result)
        return result

    def _post(self, messages: Sequence[Message]) -> _Response | str:
        body = b""
        try:
            with requests.Session() as session:
                session.trust_env = self.host not in _LOOPBACK  # No proxy for this machine.
                with session.post(
                    self._url,
                    json={"model": self._model, "messages": list(messages)},
                    auth=self._signed,  # With this, no login is taken from `.netrc`.
                    allow_redirects=False,
                    stream=True,
                    timeout=self._deadline.left() + 1,
                ) as response:
                    for chunk in response.iter_content(65_536):
                        if len(body := body + chunk) > _MOST_BYTES or not self._deadline.left():
                            return f"The reply of {self.host} is too long."
                    return _Response(response.status_code, response.headers.get("Retry-After", ""), body)
        except requests.exceptions.SSLError:
            return f"The certificate of {self.host} could not be verified: check OPENAI_BASE_URL."
        except requests.exceptions.ChunkedEncodingError:
            return _Response(502, "", b'{"error": "the reply broke off"}')
        except (OSError, ValueError):
            return f"Cannot reach {self.host}: check OPENAI_BASE_URL, and that the server is running."

    def _signed(self, request: requests.PreparedRequest) -> requests.PreparedRequest:
        request.headers.update({"Authorization": f"Bearer {self._key}"} if self._key else {})
        return request


def _seconds(retry_after: str, usual: float) -> float:
    try:
        return Retry().parse_retry_after(retry_after)
    except Exception:  # It is missing or garbled, and the error's class belongs to a package behind requests.
        return usual


def _parsed(body: bytes) -> dict[str, object]:
    try:
        return loose.fields(json.loads(body))
    except (ValueError, RecursionError):
        return {}


def _answer(text: str) -> str:
    """What follows the reasoning, whose opening tag some servers leave out."""
    return re.split("<think(?:ing)?>", re.split("</think(?:ing)?>", text)[-1])[0].strip()
