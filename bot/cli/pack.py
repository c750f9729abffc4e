"""`tailgate pack check`: read a file as /packs import would, and show the result."""

import argparse
import io
import json
import sys

from bot.packs import MAX_FILE_BYTES, PackError, Reading, read_pack
from bot.problems import Problem
from bot.services.library.bounds import CAP, WAIT_SECONDS, refusing_heavy_files
from bot.services.workers import call_apart


def main(args: argparse.Namespace) -> int:
    try:
        with args.file.open("rb") as file, refusing_heavy_files():
            job = file.read(MAX_FILE_BYTES + 1), args.file.name, args.json
            report = call_apart(_report, *job, seconds=WAIT_SECONDS, cap=CAP)
    except (OSError, PackError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise Problem(f"{args.file}: {cause}") from None
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a console may lack a pack's letters
    print(report)
    return 0


def _report(data: bytes, filename: str, as_json: bool) -> str:
    """Runs in a process of its own, as an import's reader does."""
    return (_json if as_json else _listing)(read_pack(data, filename))


def _json(reading: Reading) -> str:
    questions = [
        {
            "question": question.text,
            "answers": [
                {"text": answer.text, "points": answer.points, "aliases": answer.aliases}
                for answer in question.answers
            ],
        }
        for question in reading.questions
    ]
    return json.dumps(
        {"questions": questions, "warnings": reading.warnings, "language": reading.language}
    )


def _listing(reading: Reading) -> str:
    about = {"Pack": reading.name, "Credit": reading.credit, "Language": reading.language}
    lines = [f"{label}: {text}" for label, text in about.items() if text]
    for number, question in enumerate(reading.questions, 1):
        lines.append(f"{number}. {question.text}")
        for answer in question.answers:
            aliases = f"  (also {', '.join(answer.aliases)})" if answer.aliases else ""
            lines.append(f"  {answer.points:>4}  {answer.text}{aliases}")
        lines.append("")
    lines += [f"Warning: {warning}" for warning in reading.warnings]
    counts = {"question": len(reading.questions), "warning": len(reading.warnings)}
    lines.append(", ".join(f"{n:,} {noun}{'s' * (n != 1)}" for noun, n in counts.items()) + ".")
    return "\n".join(lines)
