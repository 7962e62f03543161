"""Solves one puzzle a line with noqx. It runs in noqx's own environment, with its checkout as the working folder."""

import json
import sys
import time
from importlib import import_module


def main() -> None:
    sys.path.insert(0, ".")
    backend, manager = import_module("noqx.clingo"), import_module("noqx.manager")
    backend.Config.max_solutions_to_find, backend.Config.time_limit = 2, float(sys.argv[1])
    for job in map(json.loads, sys.stdin):
        name = job["solver"]
        start = time.process_time()
        try:
            if name not in manager.modules:
                manager.load_solver("solver", name)
            defaults = {key: option["default"] for key, option in manager.modules[name].parameters.items()}
            start = time.process_time()
            found = backend.run_solver(name, job["content"], defaults | job["parameters"])["url"]
            verdict = ("none", "unique", "multiple")[len(found)]
        except TimeoutError:
            verdict = "unknown"
        except Exception:  # Whatever noqx raises, it could not read this link.
            verdict = "error"
        print(json.dumps([verdict, time.process_time() - start]), flush=True)


if __name__ == "__main__":
    main()
