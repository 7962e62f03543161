"""`gridproof serve`, from its arguments to Ctrl-C."""

from __future__ import annotations

import json
import os
import signal
import threading
import webbrowser
from contextlib import closing

from gridproof.puzzle import Options, text_of
from gridproof.running import inputs
from gridproof.running.output import DONE, Output
from gridproof.running.runner import Arguments
from gridproof.terminal import console
from gridproof.workbench import desk, server
from gridproof.workbench.bench import Bench


def serve(arguments: Arguments, port: int | None, browser: bool) -> Output:
    options = arguments.options()
    named = {"link": arguments.puzzle, "rules": arguments.rules, "script": arguments.script}
    paths = {name: os.path.abspath(given) for name, given in named.items() if given and os.path.isfile(given)}
    given = {
        "link": arguments.puzzle and inputs.puzzle_text(arguments.puzzle),
        "rules": options["rules"],
        "script": options["script"],
    }
    texts = {name: text_of(text) for name, text in given.items() if text is not None}
    with server.listening(port) as listener:
        token = desk.token()
        own = desk.Desk(json.dumps(texts | paths, sort_keys=True))
        with closing(Bench(own, options | Options(rules=None, script=None))) as bench:
            bench.give(texts, start=True)
            threading.Thread(target=bench.watch, args=(paths,), daemon=True).start()
            running = server.server(server.application(bench, token), listener)
            address = f"http://{server.HOST}:{listener.getsockname()[1]}/?token={token}"
            signal.signal(signal.SIGTERM, signal.default_int_handler)
            console.say(address)
            console.warn("The workbench is at that address. Ctrl-C stops it.")
            if browser:
                threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
            running.serve_forever()
    return Output(DONE)
