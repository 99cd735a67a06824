"""What each house rule does: python -m benchmarks.house_rules [BATTLES]"""

import sys

from fullspread.forecast.compare import compare
from fullspread.forecast.pool import cores, pooled
from fullspread.forecast.reports import final
from fullspread.forecast.running import Trial
from fullspread.library.settings import SETTINGS
from fullspread.library.setups import prepare
from fullspread.library.variants import vary

# An enemy that makes it a close fight, and has a cloak.
EVEN = {"red.class": "d-7s"}
# These do nothing for a ship without a late refit.
NEED_A_REFIT = ("H5", "H9")


def cell(difference, form, scale=1):
    text = format(scale * difference["change"], form)
    return text if difference["clear"] else f"({text})"


def main(battles="10000"):
    settings = SETTINGS["tactical"]
    print("| Added | Turns | Crew's wins, points | Deaths a battle |\n|---|---|---|---|")
    with pooled(cores()) as pool:

        def row(what, without, having):
            first, second = (
                Trial(vary(prepare(["bridge-crew"], *its), EVEN)) for its in (without, having)
            )
            figures = final(compare(first, second, int(battles), 1, pool)).figures
            found = figures["differences"]
            turns, wins, deaths = found["turns"], found["wins"]["blue"], found["deaths"]["blue"]
            cells = cell(turns, "+.2f"), cell(wins, "+.1f", 100), cell(deaths, "+.2f")
            print(f"| {what} | {' | '.join(cells)} |", flush=True)
            return turns["second"], wins["second"], deaths["second"]

        for rule, name in settings.house_rules.items():
            refit = {"late_refit": rule in NEED_A_REFIT}
            about = settings.fields[name].metadata["about"]
            note = ", with late refits" if rule in NEED_A_REFIT else ""
            row(f"{rule} {about}{note}", ("house", refit | {name: False}), ("house", refit))
        whole = row("All of them, to the base rules", ("base",), ("house",))
    print("\nWith all: {:.2f} turns, {:.1%} wins, {:.2f} deaths.".format(*whole))


if __name__ == "__main__":
    main(*sys.argv[1:])
