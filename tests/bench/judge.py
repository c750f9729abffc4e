"""The judge's accuracy, speed and memory: python -m tests.bench.judge CASES"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import time
import zlib
from unittest import mock

import psutil

from bot import judge
from bot.judge import model, thesaurus, words
from bot.judge.judge import load_meaning
from tests.judge import cases

FOLDS = 5
# What thresholds may spend on the training folds: three quarters of each target.
BUDGET = {
    ("nearmiss", "accepted"): 3.375,
    ("foreign", "accepted"): 0.75,
    ("foreign", "close"): 3.75,
}
LEADS = [step / 200 for step in range(30, 101)]


def decide(weighed, *leads):
    return [each.verdict(*leads) if hasattr(each, "lead") else each for each in weighed]


def fit(labelled, weighed):
    """The most generous thresholds that stay within the budget."""
    kinds = {kind for kind, _ in BUDGET}
    pairs = [pair for pair in zip(labelled, weighed, strict=True) if pair[0]["kind"] in kinds]
    off_board, found = zip(*pairs, strict=True)

    def affordable(*leads):
        figures = cases.figures(off_board, decide(found, *leads))
        return all(figures[key] <= most for key, most in BUDGET.items())

    match = next((lead for lead in LEADS if affordable(lead, 1)), LEADS[-1])
    return match, next((lead for lead in LEADS if affordable(match, lead)), match)


def cross_validate(labelled, weighed):
    """Each question is ruled on with thresholds that were fitted without it."""
    folds = [zlib.crc32(case["question"].encode()) % FOLDS for case in labelled]
    leads = []
    for held_out in range(FOLDS):
        rest = [i for i, fold in enumerate(folds) if fold != held_out]
        leads.append(fit([labelled[i] for i in rest], [weighed[i] for i in rest]))
    return [decide([each], *leads[fold])[0] for each, fold in zip(weighed, folds, strict=True)]


def accuracy(labelled):
    meaning = load_meaning()
    weighed = cases.rule_on(meaning.weigh, labelled)
    with mock.patch.object(thesaurus, "_look_up", lambda words: None):
        unaided = cases.rule_on(meaning.weigh, labelled)
    columns = {
        "words": cases.rule_on(words.rule, labelled),
        "meaning": decide(weighed),
        "cross-validated": cross_validate(labelled, weighed),
        "and no thesaurus": cross_validate(labelled, unaided),
    }
    figures = [cases.figures(labelled, verdicts) for verdicts in columns.values()]
    print(f"{'percent':28}{'target':>10}" + "".join(f"{name:>18}" for name in columns))
    for kind, name, low, high in cases.TARGETS:
        cells = "".join(f"{column[kind, name]:18.1f}" for column in figures)
        print(f"{kind + ' ' + name:28}{f'>= {low}' if low else f'<= {high}':>10}{cells}")


def cost(labelled, mode):
    """Run in a new process, so that its memory is one judge's and nothing is remembered."""
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    rule = judge.load(mode)
    guesses, boards = [], {}
    for case in labelled:
        question = cases.board(case["board"], case["question"])
        if mode == "meaning" and question not in boards:  # as a game does when it shows a board
            boards[question] = timed(load_meaning().prepare, question)
        guesses.append(timed(rule, question, case["guess"]))
    cuts = statistics.quantiles(guesses, n=100)
    return {
        "median ms": cuts[49],
        "95% ms": cuts[94],
        "99% ms": cuts[98],
        "longest board ms": max(boards.values(), default=0),
        "process MB": psutil.Process().memory_info().rss / 1e6,
    }


def timed(function, *args):
    started = time.thread_time()
    function(*args)
    return 1000 * (time.thread_time() - started)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="?" if cases.PROTOQA else None, default=cases.PROTOQA)
    parser.add_argument("--cost", choices=["words", "meaning"], help="only this judge's costs")
    args = parser.parse_args()
    labelled = cases.read(args.cases)
    if args.cost:
        print(json.dumps({k: round(v, 2) for k, v in cost(labelled, args.cost).items()}))
        return
    model.fetch()
    for mode in ("words", "meaning"):
        print(mode, end=" ", flush=True)
        subprocess.run(
            [sys.executable, "-m", __spec__.name, args.cases, "--cost", mode], check=True
        )
    accuracy(labelled)


if __name__ == "__main__":
    main()
