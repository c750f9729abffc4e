"""Writes the database of each schema version that has none here yet:

    pytest tests/storage/schemas/make.py

Run it after adding a migration. A released version's file is never remade. To remake an
unreleased one, delete it first.
"""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.packs import template
from bot.storage.files import APPLICATION_ID
from bot.storage.migrations import scripts
from tests.cogs.fanzy import playing as fanzy
from tests.cogs.feud import playing as feud
from tests.cogs.surveys import surveying

HERE = Path(__file__).parent


async def test_make(sim, ana, ben, admin):
    await admin.slash("packs import", file=("trips.csv", template()), name="Trips")
    await admin.press("Save")
    await admin.slash("packs import", file=("draft.csv", template()), name="Unsaved")
    await admin.slash("cards add", title="Old Rivals", number=4, teams="NFC North")
    await admin.press("Save")
    await admin.slash("settings")
    await admin.choose("relaxed")
    await surveying.take(ana, "Nachos", "Keys", on=await surveying.create(admin))
    await fanzy.play_out(*await fanzy.start(ana, ben))

    den = sim.server.add_channel("den")
    show = await feud.start(ana.at(den), ben.at(den), pack="Trips")
    await show.take_control(ana)
    await fanzy.start(ana, ben)
    await sim.stop_bot()

    for version in scripts():
        if not (path := HERE / f"{version}.db").exists():
            write(version, sim.db.path, path)


def write(version, source, target):
    """That version's schema, filled with whatever it has tables and columns for."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        db.execute("PRAGMA page_size=512")
        for number, script in scripts().items():
            if number <= version:
                db.executescript(script)
        db.execute(f"PRAGMA application_id={APPLICATION_ID}")
        db.execute(f"PRAGMA user_version={version}")
        db.execute("ATTACH ? AS played", (str(source),))
        for table in db.execute("PRAGMA main.table_list").fetchall():
            if not (name := table[1]).startswith("sqlite_"):
                columns = ", ".join(row[1] for row in db.execute(f"PRAGMA main.table_info({name})"))
                db.execute(f"INSERT INTO main.{name} SELECT {columns} FROM played.{name}")
        db.execute("VACUUM main INTO ?", (str(target),))
