"""What Fanzy says of itself."""

from bot.games.fanzy.dice import dice_sets
from bot.games.fanzy.state import Mode
from bot.language import mark
from bot.services.fanzy import decks
from bot.services.fanzy.names import set_about, set_title
from bot.sessions.declaration import Choice, Declaration, Default, Feat
from bot.storage.database import Reader


async def _dice(db: Reader, guild_id: int) -> list[Choice]:
    return [Choice(it.slug, set_title(it.slug), set_about(it.slug)) for it in dice_sets()]


async def _decks(db: Reader, guild_id: int) -> list[Choice]:
    dice = await decks.dice_for(db, guild_id, None)
    return [Choice(*deck) for deck in await decks.deck_choices(db, guild_id, dice)]


FANZY = Declaration(
    name="fanzy",
    title="Fanzy",
    command="fanzy start",
    emoji="🎲",
    help=(
        mark(
            "For 2 to 8, or just you and a computer. Everyone races at once. A card shows "
            "some teams"
            " and a number: get that many of your six dice to show any of those teams."
            " 🛡️ Shields are wild.\n"
            "1. Press **My dice** to open your tray.\n"
            "2. **Roll**, tap the dice that match to keep them, and **Roll** the rest.\n"
            "3. Got enough? Press **Fanzy!** first to take the card.\n"
            "New to it? `/fanzy practice` walks you through a card."
        )
    ),
    feats={
        "fastest_fanzy": Feat(
            mark("Fastest Fanzy"), mark("Fastest Fanzy"), tally=False, timed=True
        ),
        "cards": Feat(mark("Cards taken")),
        "sudden_deaths": Feat(mark("Sudden Deaths"), mark("Most Sudden Deaths in a game")),
        "false_calls": Feat(mark("False calls")),
    },
    records_note=mark("Speed records need a built-in deck, without assist."),
    defaults=(
        Default("mode", mark("Fanzy mode"), [Choice(mode.value, mode.label) for mode in Mode]),
        Default("dice", mark("Fanzy dice"), _dice),
        Default("deck", mark("Fanzy deck"), _decks),
        Default(
            "assist",
            mark("Fanzy assist"),
            [
                Choice(False, mark("Off"), mark("Players spot their own matches")),
                Choice(True, mark("On"), mark("Matching dice are set aside for everyone")),
            ],
        ),
    ),
)
