"""How fast `playkit build` is, beside protograf in the same run.

    python benchmarks/build.py [--runs N] [--without-peer]

Each figure is for a whole process, and is the median of the runs. protograf gets an environment of its own
in benchmarks/.peers/, made on first use; it needs the DejaVu Sans font.
"""

from __future__ import annotations

import argparse
import re
import shutil
import sys
import tempfile
from pathlib import Path

from processes import HERE, ROOT, Command, median_cost, peer_python, run

PEER = "protograf==0.5.2"
WORDS = (HERE / "protograf" / "words.txt").read_text(encoding="utf-8").split()
PLAYKIT = [sys.executable, "-m", "playkit", "build", "--lang", "ru"]
CARDS_ONLY = ["--only", "cards", "--layout", "single"]


def report(title: str, command: Command, output: Path, pdf: str, runs: int) -> tuple[float, ...]:
    def start_afresh() -> None:
        shutil.rmtree(output, ignore_errors=True)
        output.mkdir()

    figures = (*median_cost(command, runs, prepare=start_afresh), (output / pdf).stat().st_size / 2**10)
    print("| {} | {:.2f} | {:.2f} | {:.0f} | {:.0f} |".format(title, *figures), flush=True)
    return figures


def game_with_ideas(count: int, folder: Path) -> Path:
    """The bundled game plus idea cards with the very words that the peer prints."""
    cards = ""
    for number in range(1, count + 1):
        words = " ".join(WORDS[(number - 1 + index) % len(WORDS)] for index in range(24))
        name, text = f"Карта {number}", f"{words.capitalize()} №{number}."
        cards += f"  idea_{number}:\n    name: {{ru: {name}, en: Card {number}}}\n    copies: {{market: 1}}\n"
        cards += f'    text: {{ru: "{text}", en: "An idea."}}\n'
    source = (ROOT / "cards.yaml").read_text(encoding="utf-8")
    path = folder / f"ideas-{count}.yaml"
    path.write_text(re.sub("(?m)^cards:.*\n", lambda head: head.group() + cards, source), encoding="utf-8")
    return path


def compare(title: str, larger: tuple[float, ...], smaller: tuple[float, ...]) -> None:
    ratios = (one / other for one, other in zip(larger, smaller, strict=True))
    print("{}: time ×{:.1f}, CPU time ×{:.1f}, memory ×{:.1f}, PDF ×{:.1f}".format(title, *ratios))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--without-peer", action="store_true")
    options = parser.parse_args()
    python = None if options.without_peer else peer_python(PEER)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)

        def playkit(title: str, ideas: int, flags: list[str], pdf: str) -> tuple[float, ...]:
            output = folder / f"kit-{ideas}"
            command = [*PLAYKIT, game_with_ideas(ideas, folder), "-o", output, *flags]
            return report(f"playkit, {title}", command, output, f"ru/{pdf}", options.runs)

        run([*PLAYKIT, ROOT / "cards.yaml", "-o", folder / "warm"])
        print("| job | seconds | CPU seconds | peak MiB | PDF KiB |\n|---|---|---|---|---|")
        playkit("the whole kit in one language", 0, [], "kit.pdf")
        small = playkit("the game's cards and 900 more", 900, CARDS_ONLY, "cards.pdf")
        large = playkit("the game's cards and 9,000 more", 9000, CARDS_ONLY, "cards.pdf")
        if python:
            script, output = HERE / "protograf" / "protograf_cards.py", folder / "peer"
            # Its first run ever also indexes the machine's fonts.
            run([python, script, "9", folder / "warm.pdf"])
            command = [python, script, "900", output / "cards.pdf"]
            peer = report("protograf, 900 cards", command, output, "cards.pdf", options.runs)
            compare("\nprotograf against playkit", peer, small)
        compare("9,000 cards against 900", large, small)


if __name__ == "__main__":
    main()
