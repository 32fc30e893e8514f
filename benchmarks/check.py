"""How long `playkit check` takes on the bundled game, as a whole process.

python benchmarks/check.py [--runs N]
"""

from __future__ import annotations

import argparse
import sys

from processes import ROOT, median_cost

CHECK = [sys.executable, "-m", "playkit", "check", ROOT / "cards.yaml"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    runs = parser.parse_args().runs
    print("| command | seconds | CPU seconds | peak MiB |\n|---|---|---|---|")
    # Under all rulings the dead Brawler is found, which is status 1.
    for flag, status in (("--strict", 0), ("--all-rulings", 1)):
        cost = median_cost([*CHECK, flag], runs, status)
        print("| check {} | {:.2f} | {:.2f} | {:.0f} |".format(flag, *cost), flush=True)


if __name__ == "__main__":
    main()
