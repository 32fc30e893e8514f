"""Score the wording check on a corpus: python benchmarks/wording.py tests/cases/wording_held_out.yaml [-v]"""

from __future__ import annotations

import argparse
from collections import Counter
from pathlib import Path

import yaml

from rules.check.claims import WordingCheck
from rules.check.claims.hearing import verdict_of
from rules.check.reading import Lexicon
from rules.check.reading.grammar import rewritings
from rules.check.reading.words import sentences
from rules.loading import load_game
from rules.messages import FastLoader

GAME = Path(__file__).parent.parent / "cards.yaml"


def outcome_of(label: str, verdict: str) -> str:
    if verdict == label:
        return "right"
    return "unread" if verdict == "unread" else "misjudged"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument(
        "-v", "--verbose", action="store_true", help="show each wording that was not judged right"
    )
    parser.add_argument("--grammar-only", action="store_true", help="leave out the second reader")
    arguments = parser.parse_args()
    check = WordingCheck(load_game(GAME))
    tally: Counter[tuple[str, str]] = Counter()
    for case in yaml.load(arguments.corpus.read_bytes(), FastLoader):
        findings = check.text(
            case["subject"], case["lang"], case["text"], grammar_only=arguments.grammar_only
        )
        outcome = outcome_of(case["verdict"], verdict_of(findings))
        tally["nonsense" if case["verdict"] == "unread" else case["lang"], outcome] += 1
        if arguments.verbose and outcome != "right":
            print(f"{outcome}: {case['subject']} ({case['verdict']}): {case['text']}")
            lexicon = Lexicon(case["lang"])
            for sentence in sentences(case["text"], lexicon.abbreviations):
                senses = lexicon.senses(sentence)
                print("    senses:", *senses)
                for rule, result in rewritings(senses):
                    print("           ", *result, f"   # {rule.line}")
            print("".join(f"    {finding.code}: {finding.message}\n" for finding in findings), end="")
    for group in sorted({group for group, _ in tally}):
        right, unread, misjudged = (tally[group, outcome] for outcome in ("right", "unread", "misjudged"))
        total = right + unread + misjudged
        print(
            f"{group:9} {right}/{total} right ({right / total:.1%}), {unread} unread, {misjudged} misjudged"
        )


if __name__ == "__main__":
    main()
