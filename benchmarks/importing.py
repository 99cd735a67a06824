"""Times importing 1,000 ships, refusing oversized files, and the pages with those ships in place.

python -m benchmarks.importing
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from fullspread.library.exporting import as_csv, as_toml
from fullspread.library.ships import bundled_fleet
from tests.server import Server
from tests.ships.sheets import MANUAL, rows, workbook

SHIPS = 1000


def stat_block(n):
    text = MANUAL.replace("Mk II", f"Mk {n}").replace("Harrier", f"H-{n}")
    return text.replace("1,210", str(n)).replace(". 16\n", f". {n % 60 + 1}\n")


def files():
    fleet = list(bundled_fleet().values())
    sheets = [fleet[n % len(fleet)].model_copy(update={"name": f"Ship {n}"}) for n in range(SHIPS)]
    return {
        "CSV": as_csv(sheets).encode(),
        "TOML": as_toml(sheets).encode(),
        "xlsx": workbook(rows(*({"Model": f"Mk {n}"} for n in range(SHIPS)))),
        "stat blocks": "".join(map(stat_block, range(SHIPS))).encode(),
        "refusing 100 MB": b" " * 100_000_000,
        "refusing a vast sheet": workbook(rows(), far="XFD1048576"),
    }


def command(raw, home):
    """The whole command's seconds, and how many ships it kept."""
    (home / "input").write_bytes(raw)
    words = [sys.executable, "-m", "fullspread", "ships", "import", str(home / "input")]
    start = time.perf_counter()
    subprocess.run(words, env=os.environ | {"FULLSPREAD_HOME": str(home)}, capture_output=True)
    return time.perf_counter() - start, len(list(home.glob("ships/*.toml")))


def pages(home):
    server = Server(home)
    try:
        with server.client() as host:
            time.sleep(4)  # the server warms up in the background
            for url in ("/", "/ships"):
                times = [host.get(url).raise_for_status().elapsed.total_seconds() for _ in range(9)]
                print(f"page {url:<19}{statistics.median(times):.3f} s")
    finally:
        server.kill()


def main():
    with tempfile.TemporaryDirectory() as scratch:
        for name, raw in files().items():
            homes = [Path(tempfile.mkdtemp(dir=scratch)) for _ in range(3)]
            seconds, kept = sorted(command(raw, home) for home in homes)[1]
            print(f"{name:<24}{seconds:.2f} s, {kept} ships kept")
            if name == "CSV":
                pages(homes[0])


if __name__ == "__main__":
    main()
