"""`make bench`. Every ratio compares two measurements from the same run."""

import os
import platform
import sys

from tests.benchmarks import browser, notation, solver

PARTS = {"solver": solver.measure, "notation": notation.measure, "browser": browser.measure}

print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
for name in sys.argv[1:] or PARTS:
    for what, figure in PARTS[name]():
        print(f"{what:<62} {figure}", flush=True)
