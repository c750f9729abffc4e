"""What a server's dailies hold for each day: the puzzles, the question kept back, and the post."""

from typing import NamedTuple

from bot.storage.database import Reader, Transaction, Writer

KEPT_DAYS = 7  # a day's puzzles and the note of its post


class Posting(NamedTuple):
    day: int
    channel_id: int
    sent_at: float
    settled: bool


async def latest_day(db: Reader, guild_id: int, first: int, last: int) -> int | None:
    """The last of these days that has been played or announced."""
    within = "WHERE guild_id = ?1 AND day BETWEEN ?2 AND ?3"
    day: int | None = await db.value(
        f"SELECT max(day) FROM (SELECT day FROM daily_puzzles {within}"
        f" UNION ALL SELECT day FROM daily_posts {within})",
        (guild_id, first, last),
    )
    return day


async def puzzle(db: Reader, guild_id: int, game: str, day: int) -> bytes | None:
    sql = "SELECT puzzle FROM daily_puzzles WHERE guild_id = ? AND day = ? AND game = ?"
    return await db.one(bytes, sql, (guild_id, day, game))


async def add_puzzle(tx: Transaction, guild_id: int, game: str, day: int, packed: bytes) -> None:
    await tx.run("INSERT INTO daily_puzzles VALUES (?, ?, ?, ?)", (guild_id, day, game, packed))


async def keep_latest(db: Writer) -> None:
    """Each server's last few days, by count: a wrong clock can't make today's look old."""
    age = "dense_rank() OVER (PARTITION BY guild_id ORDER BY day DESC)"
    for table in ("daily_puzzles", "daily_posts"):
        aged = f"SELECT rowid AS id, {age} AS age FROM {table}"
        await db.run(
            f"DELETE FROM {table} WHERE rowid IN (SELECT id FROM ({aged}) WHERE age > ?)",
            (KEPT_DAYS,),
        )


async def hold(tx: Transaction, guild_id: int, day: int, question_id: str, text_key: int) -> None:
    await tx.run(
        "INSERT OR REPLACE INTO daily_questions VALUES (?, ?, ?, ?)",
        (guild_id, day, question_id, text_key),
    )


async def held(db: Reader, guild_id: int) -> dict[int, str]:
    """Question ids, by day."""
    sql = "SELECT day, question_id FROM daily_questions WHERE guild_id = ?"
    return await db.pairs(sql, (guild_id,))


async def held_keys(db: Reader, guild_id: int) -> set[int]:
    sql = "SELECT text_key FROM daily_questions WHERE guild_id = ?"
    return set(await db.all(int, sql, (guild_id,)))


async def first_held_days(db: Reader) -> dict[int, int]:
    """By server."""
    sql = "SELECT guild_id, min(day) FROM daily_questions GROUP BY guild_id"
    return await db.pairs(sql)


async def release(db: Writer, days: dict[int, int]) -> None:
    """Each server's questions from before its day."""
    await db.run_many("DELETE FROM daily_questions WHERE guild_id = ? AND day < ?", days.items())


async def posting(db: Reader, guild_id: int, day: int) -> Posting | None:
    return await db.one(
        Posting,
        "SELECT day, channel_id, sent_at, settled FROM daily_posts WHERE guild_id = ? AND day = ?",
        (guild_id, day),
    )


async def settled_since(db: Reader, day: int) -> set[tuple[int, int]]:
    """Each server and day whose post is done with."""
    sql = "SELECT guild_id, day FROM daily_posts WHERE settled AND day >= ?"
    return {(row[0], row[1]) for row in await db.rows(sql, (day,))}


async def save_posting(db: Writer, guild_id: int, posting: Posting) -> None:
    await db.run("INSERT OR REPLACE INTO daily_posts VALUES (?, ?, ?, ?, ?)", (guild_id, *posting))


async def drop_posting(tx: Transaction, guild_id: int, day: int) -> None:
    await tx.run("DELETE FROM daily_posts WHERE guild_id = ? AND day = ?", (guild_id, day))
