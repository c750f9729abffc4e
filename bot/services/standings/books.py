"""All that is written when a game ends, and unwritten if its end is taken back."""

from bot.games.play import Outcome
from bot.services.standings import nights, results
from bot.sessions.declaration import Declaration
from bot.sessions.driver import Place
from bot.sessions.room import Headline
from bot.storage.database import Transaction


async def record(
    tx: Transaction, place: Place, game: Declaration, outcome: Outcome, now: float
) -> list[Headline]:
    headlines = await results.record(
        tx, game_id=place.id, game=game, guild_id=place.guild_id, outcome=outcome, now=now
    )
    return headlines + await nights.score(tx, place, outcome, now)


async def strike_out(tx: Transaction, guild_id: int, game_id: str) -> None:
    await results.strike_out(tx, guild_id, game_id)
    await nights.strike_out(tx, guild_id, game_id)
