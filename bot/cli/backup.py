"""`tailgate backup`: copy the database, even while the bot runs."""

import argparse

from bot.settings import load_settings
from bot.storage.backups import back_up


def main(args: argparse.Namespace) -> int:
    database = load_settings().database
    back_up(database, args.file)
    print(f"Backed up {database} to {args.file} ({args.file.stat().st_size / 1e6:.1f} MB).")
    return 0
