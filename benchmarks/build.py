"""How fast `playkit build` is, beside protograf in the same run.

    python benchmarks/build.py [--runs N] [--without-peer]

Each figure is for a whole process, and is the median of the runs. protograf gets an environment of its own
in benchmarks/.peers/, made on first use; it needs the DejaVu Sans font. Linux and macOS only.
"""

from __future__ import annotations

import argparse
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import venv
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
PEER = "protograf==0.5.2"
WORDS = (HERE / "protograf" / "words.txt").read_text(encoding="utf-8").split()
PLAYKIT = [sys.executable, "-m", "playkit", "build", "--lang", "ru"]
CARDS_ONLY = ["--only", "cards", "--layout", "single"]


class Cost(NamedTuple):
    """What one process took and made."""

    seconds: float
    cpu_seconds: float
    mebibytes: float
    pdf_kibibytes: float


def measure(command: list[str | Path], pdf: Path) -> Cost:
    # An installed program has its bytecode cached, as the peer's is.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    with tempfile.TemporaryFile() as log:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=log, stderr=log, env=environment)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        if status or not pdf.exists():
            log.seek(0)
            sys.exit(f"{command} failed:\n{log.read().decode(errors='replace')}")
    memory = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(seconds, usage.ru_utime + usage.ru_stime, memory, pdf.stat().st_size / 2**10)


def report(title: str, command: list[str | Path], output: Path, pdf: str, runs: int) -> Cost:
    costs = []
    for _ in range(runs):
        output.mkdir()
        costs.append(measure(command, output / pdf))
        shutil.rmtree(output)
    cost = Cost(*map(statistics.median, zip(*costs, strict=True)))
    print("| {} | {:.2f} | {:.2f} | {:.0f} | {:.0f} |".format(title, *cost), flush=True)
    return cost


def game_with_ideas(count: int, folder: Path) -> Path:
    """The bundled game plus idea cards with the very words that the peer prints."""
    cards = ""
    for number in range(1, count + 1):
        words = " ".join(WORDS[(number - 1 + index) % len(WORDS)] for index in range(24))
        name, text = f"Карта {number}", f"{words.capitalize()} №{number}."
        cards += f"  idea_{number}:\n    name: {{ru: {name}, en: Card {number}}}\n    copies: {{market: 1}}\n"
        cards += f'    text: {{ru: "{text}", en: "An idea."}}\n'
    source = (HERE.parent / "cards.yaml").read_text(encoding="utf-8")
    path = folder / f"ideas-{count}.yaml"
    path.write_text(re.sub("(?m)^cards:.*\n", lambda head: head.group() + cards, source), encoding="utf-8")
    return path


def peer_python() -> Path:
    home = HERE / ".peers" / "protograf"
    python, ready = home / "bin" / "python", home / "ready"
    if not ready.exists():
        venv.create(home, with_pip=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", PEER], check=True)
        ready.touch()
    return python


def compare(title: str, larger: Cost, smaller: Cost) -> None:
    ratios = (one / other for one, other in zip(larger, smaller, strict=True))
    print("{}: time ×{:.1f}, CPU time ×{:.1f}, memory ×{:.1f}, PDF ×{:.1f}".format(title, *ratios))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--without-peer", action="store_true")
    options = parser.parse_args()
    python = None if options.without_peer else peer_python()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)

        def playkit(title: str, ideas: int, flags: list[str], pdf: str) -> Cost:
            output = folder / f"kit-{ideas}"
            command = [*PLAYKIT, game_with_ideas(ideas, folder), "-o", output, *flags]
            return report(f"playkit, {title}", command, output, f"ru/{pdf}", options.runs)

        measure(
            [*PLAYKIT, HERE.parent / "cards.yaml", "-o", folder / "warm"], folder / "warm" / "ru" / "kit.pdf"
        )
        print("| job | seconds | CPU seconds | peak MiB | PDF KiB |\n|---|---|---|---|---|")
        playkit("the whole kit in one language", 0, [], "kit.pdf")
        small = playkit("the game's cards and 900 more", 900, CARDS_ONLY, "cards.pdf")
        large = playkit("the game's cards and 9,000 more", 9000, CARDS_ONLY, "cards.pdf")
        if python:
            script, output = HERE / "protograf" / "protograf_cards.py", folder / "peer"
            # Its first run ever also indexes the machine's fonts.
            measure([python, script, "9", folder / "warm.pdf"], folder / "warm.pdf")
            command = [python, script, "900", output / "cards.pdf"]
            peer = report("protograf, 900 cards", command, output, "cards.pdf", options.runs)
            compare("\nprotograf against playkit", peer, small)
        compare("9,000 cards against 900", large, small)


if __name__ == "__main__":
    main()
