"""A real server on loopback, and a client that waits for it."""

import time
from contextlib import contextmanager

import requests

from tests.gridproof.support import spawn


class Client:
    def __init__(self, address):
        self.address = address
        self.base, _, self.query = address.partition("/?")
        self.session = requests.Session()
        self.session.trust_env = False

    def send(self, path, body=None, query=None, **headers):
        url = f"{self.base}{path}?{self.query if query is None else query}"
        return self.session.request("GET" if body is None else "POST", url, json=body, headers=headers, timeout=30)

    def until(self, test):
        view, end = {"revision": 0}, time.monotonic() + 30
        while time.monotonic() < end:
            view = self.send("/view", query=f"{self.query}&after={view['revision']}").json()
            if test(view):
                return view
        raise AssertionError(view)

    def done(self, name="main"):
        return self.until(lambda view: "done" in view["found"][name])["found"][name]

    def change(self, **change):
        self.send("/change", change).raise_for_status()
        return self.done()

    def ask(self, name, **request):
        self.send(f"/ask/{name}", request).raise_for_status()
        return self.done(name)


@contextmanager
def served(cache, *arguments, port=0, env=()):
    env = {"GRIDPROOF_CACHE": str(cache), **dict(env)}
    with spawn("serve", "--no-browser", "--port", port, *arguments, env=env, text=True) as server:
        try:
            yield Client(server.stdout.readline().strip())
        finally:
            server.terminate()
        assert "Traceback" not in server.communicate()[1]
