"""How soon the studio shows a change: from saving `cards.yaml` to the changed card's pixels in a browser.

    python benchmarks/studio.py [--runs N] [--cards N]

The studio and a headless Chromium are processes of their own. The clock starts before the file is written,
and stops in the first frame after the card's new picture has been decoded. Needs `chromium` on PATH.
"""

from __future__ import annotations

import argparse
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count, islice
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from generator import bundle

TARGET_SECONDS = 0.5
NAME = "en: Melee Attack}"
VERSION = 'version: "0.1"'
"""It is printed on every card."""
OFFLINE = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
AWAIT_CARD = """name => {
  window.shownAt = new Promise((shown) => {
    new MutationObserver(async (_, observer) => {
      const image = document.getElementById("cards.melee").querySelector("img");
      if (!image.alt.startsWith(name)) return;
      observer.disconnect();
      await image.decode();
      requestAnimationFrame(() => setTimeout(() => shown(Date.now() / 1000)));
    }).observe(document.body, { attributes: true, subtree: true });
  });
}"""


def game_text(more_cards: int) -> str:
    cards = "".join(
        f"  extra_{n}: {{name: Extra {n}, copies: {{market: 1}}, effects: [walk: {{cells: {n % 8 + 1}}}]}}\n"
        for n in range(more_cards)
    )
    return bundle.GAME.read_text(encoding="utf-8").replace("  melee_defence:\n", f"{cards}  melee_defence:\n")


@contextmanager
def studio(game: Path) -> Iterator[str]:
    command = [sys.executable, "-m", "playkit", "studio", str(game), "--port", "0", "--no-browser"]
    with subprocess.Popen([*command, "--messages", "en"], stdout=subprocess.PIPE, text=True) as process:
        try:
            address = process.stdout and re.search(r"http\S+", process.stdout.readline())
            yield address[0] if address else sys.exit("The studio did not start.")
        finally:
            process.terminate()


def save_and_wait(page: Page, game: Path, text: str, name: str) -> float:
    page.evaluate(AWAIT_CARD, name)
    saved_at = time.time()
    game.write_text(text.replace(NAME, f"en: {name}}}"), encoding="utf-8")
    shown_at: float = page.evaluate("shownAt")
    return shown_at - saved_at


def report(title: str, seconds: list[float]) -> None:
    within = sum(one <= TARGET_SECONDS for one in seconds)
    print(
        f"{title:<41} median {statistics.median(seconds):.2f} s, slowest {max(seconds):.2f} s,"
        f" {within} of {len(seconds)} within {TARGET_SECONDS} s"
    )


def measure(page: Page, game: Path, text: str, runs: int) -> None:
    # No name comes twice, or the browser would have its picture already.
    names = (f"Strike {number:02}" for number in count())
    at_rest, busy, whole = [], [], []
    for name in islice(names, runs):
        page.wait_for_selector("#state.current", timeout=600_000)
        at_rest.append(save_and_wait(page, game, text, name))
    report("One card, with the studio at rest", at_rest)
    for name in islice(names, runs):
        time.sleep(0.5)
        busy.append(save_and_wait(page, game, text, name))
    report("One card, while the last save is checked", busy)
    for name in islice(names, runs):
        page.wait_for_selector("#state.current", timeout=600_000)
        whole.append(save_and_wait(page, game, text.replace(VERSION, f'version: "{name[-2:]}"'), name))
    report("One card, when every card has changed", whole)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--runs", type=int, default=10, help="saves of each kind")
    parser.add_argument("--cards", type=int, default=0, help="distinct cards to add to the bundled game")
    arguments = parser.parse_args()
    chromium = shutil.which("chromium") or sys.exit("There is no chromium on PATH.")
    with tempfile.TemporaryDirectory() as folder:
        game, text = Path(folder, "cards.yaml"), game_text(arguments.cards)
        game.write_text(text, encoding="utf-8")
        with studio(game) as address, sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=chromium, args=OFFLINE)
            page = browser.new_page(viewport={"width": 1440, "height": 900})
            page.goto(address)
            measure(page, game, text, arguments.runs)


if __name__ == "__main__":
    main()
