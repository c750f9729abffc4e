"""/fanzy daily: its private tray, and its result."""

from collections.abc import Hashable
from functools import partial

from bot import language
from bot.games.daily.fanzy import CARD_SECONDS, FALSE_CALL_SECONDS, TICKS, Course, Run
from bot.games.fanzy.dice import DICE
from bot.language import tr
from bot.services.dailies.driver import Options
from bot.services.dailies.fanzy import DailyFanzyDriver
from bot.services.dailies.standings import Standing
from bot.services.fanzy.names import title_of
from bot.sessions.room import Room
from cogs.common.client import Tailgate
from cogs.common.delivery.presenter import Setting
from cogs.common.screens.screen import Screen, box, lines, row
from cogs.common.screens.text import safe, when
from cogs.dailies import words
from cogs.dailies.shell import DailyPresenter, DailyShell
from cogs.fanzy.controls import dice_rows, false_call
from cogs.fanzy.emoji import Emoji, Tiles
from cogs.fanzy.faces import TURF, cards_up
from cogs.fanzy.tray_shell import TrayShell

DAILY = DailyFanzyDriver.declared
_SQUARES = {10: "🟩", 25: "🟨", CARD_SECONDS: "🟧"}  # under so many seconds

_time = partial(words.score, timed=True)


class DailyFanzy(DailyShell[Run, Course], TrayShell[Options, Run]):
    def __init__(self, bot: Tailgate) -> None:
        super().__init__(bot, DailyFanzyDriver(bot.db), RunPresenter(Tiles.of(bot)))
        self.add_command(self.daily_command, "Race the clock on today's five cards, in private")


class RunPresenter(DailyPresenter[Run, Course]):
    declared, colour = DAILY, TURF

    def __init__(self, tiles: Tiles) -> None:
        self._tiles = tiles

    def beat(self, room: Room[Options, Run]) -> Hashable:
        """Only a card that runs out changes the tray without a press."""
        return room.game and sum(not lap.taken for lap in room.game.laps)

    def playing(self, setting: Setting, options: Options, game: Run) -> Screen:
        draw = partial(_tray, setting.game_id, game)
        return self._tiles.screen(draw, game.player.dice, options.emoji, setting)

    def finished(self, game: Run, standing: Standing) -> Screen:
        return self.result(game.course, standing, _last_card(game))

    def result(self, puzzle: Course, standing: Standing, news: str = "") -> Screen:
        laps = (
            f"{_square(ticks)} {safe(title_of(card))} · **{_time(ticks)}**"
            for card, ticks in zip(puzzle.cards, standing.marks, strict=True)
        )
        return Screen(
            box(
                f"-# {words.heading(DAILY, standing.day)}",
                words.verdict(standing, timed=True),
                # The text below keeps this clear of a thumb that was just on Roll or Fanzy!
                row(words.share_button(DAILY, standing.day)),
                lines(*laps),
                lines(
                    news,
                    "-# "
                    + tr("`/{command}` shows your place as others finish.", command=DAILY.command),
                ),
                colour=TURF,
            )
        )

    def squares(self, standing: Standing) -> str:
        seconds = " · ".join(language.number(ticks / TICKS, ".1f") for ticks in standing.marks)
        return f"{''.join(map(_square, standing.marks))}\n-# {seconds}"


def _square(ticks: int) -> str:
    return next((square for under, square in _SQUARES.items() if ticks < under * TICKS), "⬛")


def _tray(game_id: str, game: Run, emoji: Emoji) -> Screen:
    number, hand = len(game.laps), game.player.hand
    card = tr("card {number} of {total}", number=number + 1, total=len(game.course.cards))
    title = f"-# {words.heading(DAILY, game.day)} · {card}"
    clock = tr("{seconds} s from your first roll", seconds=CARD_SECONDS)
    if game.began is not None:
        # A roll may turn up the very same faces, so it is counted.
        # Translators: {when} is like "in 20 seconds", and {roll} counts the rolls.
        clock = tr(
            "{seconds} s, up {when} · roll {roll}",
            seconds=CARD_SECONDS,
            when=when(game.began + CARD_SECONDS),
            roll=hand.rolls,
        )
    so_far = game.score + game.false_calls * FALSE_CALL_SECONDS * TICKS
    return Screen(
        box(lines(title, cards_up([game.card], emoji), f"-# ⏱️ {clock}", _hint(game)), colour=TURF),
        *dice_rows(DAILY.name, f"{game_id}:{number}", game.player, emoji, playing=True),
        "-# " + tr("So far: {time}", time=_time(so_far)),
    )


def _hint(game: Run) -> str:
    player = game.player
    if not player.hand.dice and not game.laps:
        return tr(
            "Everyone gets the same cards and dice, and the lowest total time wins. A "
            "false call adds {seconds} s. **Roll** when you're ready.",
            seconds=FALSE_CALL_SECONDS,
        )
    if not player.hand.dice:
        return f"{_last_card(game)} " + tr("**Roll** when you're ready.")
    if player.miss:
        return f"{false_call(player.miss)} " + tr(
            "That adds {seconds} s.", seconds=FALSE_CALL_SECONDS
        )
    if len(player.hand.aside) == len(DICE):
        return tr("All set aside: call, or tap one to free it.")
    return tr("Tap to keep, **Roll** the rest. Got {dice}? **Fanzy!**", dice=game.card.count)


def _last_card(game: Run) -> str:
    lap = game.laps[-1]
    title = safe(title_of(game.course.cards[len(game.laps) - 1]))
    if lap.taken:
        return "✅ " + tr("**Fanzy!** {card} in {time}.", card=title, time=_time(lap.ticks))
    return "⌛ " + tr("Time ran out on {card}: {time}.", card=title, time=_time(lap.ticks))
