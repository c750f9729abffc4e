"""`tailgate restore`: replace the database with a backup."""

import argparse

from bot.settings import load_settings
from bot.storage.backups import restore


def main(args: argparse.Namespace) -> int:
    database = load_settings().database
    kept = restore(database, args.file)
    print(f"Restored {database} from {args.file}.")
    if kept:
        print(f"The database that it replaced is kept as {kept}.")
    return 0
