"""What is kept with a draft for its preview, and goes when the draft does."""

from bot.storage.database import Reader, Transaction


async def add(tx: Transaction, edition: int, findings: bytes, filename: str, file: bytes) -> None:
    await tx.run(
        "INSERT INTO pack_previews (edition, findings, filename, file) VALUES (?, ?, ?, ?)",
        (edition, findings, filename, file),
    )


async def findings(db: Reader, edition: int) -> bytes | None:
    return await db.one(bytes, "SELECT findings FROM pack_previews WHERE edition = ?", (edition,))


async def upload(db: Reader, edition: int) -> tuple[bytes, str]:
    """The file and its name. The file is empty unless the preview has something to ask."""
    rows = await db.rows("SELECT file, filename FROM pack_previews WHERE edition = ?", (edition,))
    return (rows[0][0], rows[0][1]) if rows else (b"", "")
