"""Fanzy's public messages before the result: the lobby, the table and the calls to it."""

from bot.games.fanzy.dice import dice_set
from bot.games.fanzy.playoff import points_so_far
from bot.games.fanzy.state import (
    CARDS_TO_WIN,
    COLOURS,
    MAX_PLAYERS,
    MINIGAMES,
    Game,
    Mode,
    Phase,
    Player,
    Status,
)
from bot.language import mark, tr, trc, trn
from bot.services.fanzy.decks import deck_label
from bot.services.fanzy.driver import FanzyRoom
from bot.services.fanzy.names import Sentence, set_title
from cogs.common.delivery.presenter import Setting
from cogs.common.screens.controls import custom_id
from cogs.common.screens.counts import in_cards, in_points
from cogs.common.screens.screen import BLUE, Part, Screen, box, button, divider, lines, picture, row
from cogs.common.screens.text import safe, shown_name
from cogs.common.shell.lobby import leave_button, lobby_footer, lobby_rows, seat_name
from cogs.fanzy import story
from cogs.fanzy.emoji import Emoji
from cogs.fanzy.faces import TURF, card_difficulty
from cogs.fanzy.pictures.cards import card_picture

_STATUSES = {
    Status.CLAIMING: mark("**Fanzy!**"),
    Status.OUT: mark("out: false call"),
    Status.DONE: mark("has a card"),
    Status.WATCHING: mark("watching"),
}


def lobby(game_id: str, room: FanzyRoom) -> Screen:
    options, seats, dice = room.options, room.lobby.seats, dice_set(room.options.dice)
    starter = room.lobby.find(room.lobby.starter)
    assist = tr("assist on: matches are set aside for you") if options.assist else tr("no assist")
    return Screen(
        box(
            lines(
                f"## 🎲 Fanzy · {tr(options.mode.label)}",
                f"{Sentence.RACE.about(dice)} {tr(story.GOALS[options.mode])}",
                "-# "
                + tr(
                    "{dice} dice · {deck} deck",
                    dice=set_title(dice.slug),
                    deck=deck_label(options.deck, dice.slug),
                )
                + f" · {assist}",
            ),
            lines(
                tr("**Players** ({count} of {most})", count=len(seats), most=MAX_PLAYERS),
                *map(seat_name, seats),
            ),
            lobby_footer(room.lobby, starter.name if starter else tr("The starter")),
            *lobby_rows("fanzy", game_id),
            colour=TURF,
        )
    )


def call_to_table(game_id: str, people: list[int], news: str) -> Screen:
    """For those who may be looking elsewhere."""
    mentions = " ".join(f"<@{person}>" for person in people)
    return Screen(f"{mentions} {news}", row(_my_dice(game_id)), ping=people)


def table(setting: Setting, game: Game, emoji: Emoji) -> Screen:
    game_id, up = setting.game_id, game.face_up if game.phase is Phase.ROUND else []
    heading = f"-# {story.heading(game)}" + (f" · {card_difficulty(up[0])}" if len(up) == 1 else "")
    cards = card_picture(up) if setting.pictures else None
    return Screen(
        # Outside the box, it gets a phone's whole width.
        picture(*cards) if cards else None,
        box(
            lines(heading, story.centre(game, emoji)),
            divider(),
            lines(*(_player_line(game, player) for player in game.players)),
            lines(story.notices(game), _prompt(game)),
            pick_row(game_id, "table") if (game.picker or 0) > 0 else None,
            row(_my_dice(game_id), leave_button("fanzy", game_id)),
            colour=TURF,
        ),
    )


def _my_dice(game_id: str) -> Part:
    return button(tr("My dice"), custom_id("fanzy:tray", game_id), BLUE, emoji="🎲")


def pick_row(game_id: str, place: str) -> Part | None:
    return row(
        *(button(tr(m.label), custom_id("fanzy:pick", game_id, m, place)) for m in MINIGAMES)
    )


def _prompt(game: Game) -> str:
    if game.phase is Phase.PICKING:
        return story.pick_prompt(game)
    gathering = tr("Press **My dice** to open your tray.") * (game.phase is Phase.GATHERING)
    waiting = tr("Press **My dice** to play on.") * game.waiting
    return lines(gathering, waiting, f"-# {story.clock(game)}")


def badge(player: Player) -> str:
    return f"{COLOURS[player.colour]} **{safe(shown_name(player))}**"


def _player_line(game: Game, player: Player) -> str:
    if player.gone:
        return f"{badge(player)} · " + trc("a player who has gone", "left")
    score = "★" * player.cards + "☆" * (CARDS_TO_WIN - player.cards)
    if game.minigame is Mode.DOUBLE:
        score = in_cards(player.cards)
    if game.played:
        score += f" · {in_points(points_so_far(game, player))}"
    return " · ".join(filter(None, (f"{badge(player)}  {score}", _doing(game, player))))


def _doing(game: Game, player: Player) -> str | None:
    if game.phase is Phase.GATHERING:
        return (
            trc("a player", "ready")
            if player.tray_opened or player.is_computer
            else tr("getting dice…")
        )
    if not game.racing:
        return None
    status, miss = game.status(player), player.miss
    if status is Status.OUT and miss:
        return tr("out: false call, {have} of {count}", have=miss.have, count=miss.card.count)
    if status in _STATUSES:
        return tr(_STATUSES[status])
    # Translators: how many dice a player has kept.
    aside = trn("{count} set aside", "{count} set aside", len(player.hand.aside))
    return aside if player.hand.dice else None
