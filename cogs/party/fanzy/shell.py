"""/fanzy party and its buttons."""

from discord import Interaction, app_commands

from bot.games.party import fanzy as rules
from bot.games.party.fanzy import FanzyParty
from bot.games.party.state import MOST_ROUNDS, Join
from bot.services.fanzy import decks
from bot.services.fanzy.declaration import FANZY
from bot.services.party.fanzy import FanzyPartyDriver, Options
from cogs.common.client import Tailgate
from cogs.common.delivery.presenter import OWN
from cogs.common.presses.press import Press
from cogs.common.presses.router import on_press
from cogs.fanzy import suggestions
from cogs.fanzy.emoji import Tiles
from cogs.fanzy.tray_shell import TrayShell
from cogs.party.fanzy.presenter import FanzyPartyPresenter
from cogs.party.shell import PartyShell, seat_of


class FanzyPartyShell(PartyShell[Options, FanzyParty], TrayShell[Options, FanzyParty]):
    def __init__(self, bot: Tailgate) -> None:
        super().__init__(bot, FanzyPartyDriver(bot.db), FanzyPartyPresenter(Tiles.of(bot)))
        self.add_command(self.start, "Everyone races for the same card: up to 50, with no lobby")

    @app_commands.describe(
        cards="How many cards to play, if not seven",
        assist="Set matching dice aside for everyone",
        deck="Which Challenge Cards to play with",
        dice=suggestions.ABOUT_DICE,
    )
    @app_commands.autocomplete(deck=suggestions.deck, dice=suggestions.dice)
    async def start(
        self,
        interaction: Interaction,
        cards: app_commands.Range[int, 1, MOST_ROUNDS] = rules.USUAL_CARDS,
        assist: bool | None = None,
        deck: str | None = None,
        dice: str | None = None,
    ) -> None:
        press = Press.of(interaction)
        usual = await self.driver.usual(press.guild_id, FANZY)
        dice, deck = await decks.dice_and_deck(self.bot.db, press.guild_id, dice, deck)
        assist = usual["assist"] if assist is None else assist
        await self.open_game(press, Options(cards, assist, deck, dice))

    @on_press("tray")
    async def on_tray(self, press: Press, game_id: str) -> None:
        press.will_reply = True
        live = await self.live(press, game_id)
        await live.act(press, Join(seat_of(press)))
        await live.privates.open(press, OWN)
