"""/fanzy practice: a private tray that says what to do at each step (P1)."""

from contextlib import suppress
from functools import partial

from bot.games.fanzy.actions import Call, Move, Roll, Tap
from bot.games.fanzy.cards import matching
from bot.games.fanzy.dice import dice_set
from bot.games.fanzy.practice import Practice
from bot.games.play import Leave, Refusal
from bot.language import tr, trn
from bot.services.fanzy.names import Sentence, face_label, title_of
from bot.services.fanzy.practice import Options, PracticeDriver, PracticeRoom
from cogs.common.client import Tailgate
from cogs.common.delivery.presenter import OWN, Presenter, Setting
from cogs.common.presses.press import Press
from cogs.common.presses.router import on_press
from cogs.common.screens.controls import custom_id
from cogs.common.screens.screen import Screen, box, button, lines, row
from cogs.common.screens.text import listed
from cogs.common.shell.game_shell import GameShell
from cogs.fanzy.controls import dice_rows, false_call
from cogs.fanzy.emoji import Emoji, Tiles
from cogs.fanzy.faces import TURF, cards_up, proof

AREA = PracticeDriver.declared.name


class PracticeShell(GameShell[Options, Practice]):
    def __init__(self, bot: Tailgate) -> None:
        super().__init__(bot, PracticeDriver(bot.db), PracticePresenter(Tiles.of(bot)))

    async def open(self, press: Press, dice: str) -> None:
        """Their card so far, if it is for these dice, or else a new one."""
        live = self.own_game(press)
        if live and live.room.options.dice != dice:
            await live.act(press, Leave(press.user_id))
            live = None
        live = live or await self.open_game(press, Options(dice))
        await live.privates.open(press, OWN)

    @on_press("again")
    async def on_again(self, press: Press, dice: str) -> None:
        await self.open(press, dice)

    @on_press("roll")
    async def on_roll(self, press: Press, game_id: str) -> None:
        await self._move(press, game_id, Roll(press.user_id, 0))

    @on_press("tap")
    async def on_tap(self, press: Press, game_id: str, die: str) -> None:
        await self._move(press, game_id, Tap(press.user_id, 0, int(die)))

    @on_press("call")
    async def on_call(self, press: Press, game_id: str) -> None:
        await self._move(press, game_id, Call(press.user_id, 0))

    async def _move(self, press: Press, game_id: str, move: Move) -> None:
        live = await self.live(press, game_id)
        with suppress(Refusal):  # the coaching already says what to do
            await live.act(press, move)
        await live.privates.redraw(press, OWN)


class PracticePresenter(Presenter[Options, Practice]):
    def __init__(self, tiles: Tiles) -> None:
        self._tiles = tiles

    def private(self, setting: Setting, room: PracticeRoom, viewer: int, kind: str) -> Screen:
        game, options = room.game, room.options
        if game is None or game.put_away:
            return Screen(box(tr("This card was put away. `/fanzy practice` deals another.")))
        draw = partial(_won, game) if game.won else partial(_tray, setting.game_id, game)
        return self._tiles.screen(draw, options.dice, options.emoji, setting)


def _tray(game_id: str, game: Practice, emoji: Emoji) -> Screen:
    card, player = game.card, game.player
    met = len(matching(card, player.hand.dice)) >= card.count
    top = lines(tr("-# Practice · no clock, and nothing is recorded"), cards_up([card], emoji))
    return Screen(
        box(top, _coaching(game), colour=TURF),
        *dice_rows(AREA, game_id, player, emoji, playing=True, met=met),
    )


def _coaching(game: Practice) -> str:
    card, hand, miss = game.card, game.player.hand, game.player.miss
    good = matching(card, hand.dice)
    so_far = tr(
        "Roll {number}: you have {have} of {count}.",
        number=hand.rolls,
        have=len(good),
        count=card.count,
    )

    def these(dice: set[int]) -> str:
        return listed(f"**{face_label(hand.dice[die])}**" for die in sorted(dice))

    if not hand.dice:
        goal = Sentence.GOAL.about(dice_set(card.dice), count=card.count)
        return f"{goal}\n👉 " + tr("Press **Roll**.")
    if len(good) >= card.count:
        return f"{so_far} " + tr("That's enough!\n👉 Press **Fanzy!** In a game, be the first to.")
    if wrong := set(hand.aside) - set(good):
        step = tr("Tap {dice} again: keep only what is on the card.", dice=these(wrong))
    elif loose := set(good) - set(hand.aside):
        step = trn(
            "Tap {dice} to keep it.", "Tap {dice} to keep them.", len(loose), dice=these(loose)
        )
    else:
        step = tr("**Roll** the rest. Dice with a ✓ stay.") if good else tr("Press **Roll** again.")
    if miss:
        so_far = f"{false_call(miss)} " + tr("In a game, that puts you out for the round.")
    return f"{so_far}\n👉 {step}"


def _won(game: Practice, emoji: Emoji) -> Screen:
    hand = game.player.hand
    return Screen(
        box(
            lines(
                "### 🎉 " + tr("Fanzy! You took {card}", card=title_of(game.card)),
                proof(hand.dice, game.card, emoji),
                "-# " + trn("In {count} roll", "In {count} rolls", hand.rolls),
            ),
            tr(
                "That's the game, but with everyone rolling at once, and the first true call "
                "takes the "
                "card. **Join** a lobby, or open one with `/fanzy start`."
            ),
            row(button(tr("Another card"), custom_id(f"{AREA}:again", game.card.dice))),
            colour=TURF,
        )
    )
