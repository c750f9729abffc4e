"""A Fanzy party's one public message: the card and who has met it, then the standings."""

from functools import partial

from bot.games.party.fanzy import FanzyParty
from bot.games.party.state import Phase
from bot.language import mark, tr, trn
from bot.services.party.fanzy import FANZY_PARTY, FanzyPartyRoom, Options
from cogs.common.delivery.presenter import MAIN, Post, Setting
from cogs.common.screens.counts import in_cards
from cogs.common.screens.screen import BLUE, Screen, box, divider, lines, row
from cogs.fanzy.emoji import Emoji, Tiles
from cogs.fanzy.faces import TURF, card_title, cards_up, proof
from cogs.party.fanzy import story
from cogs.party.fanzy.tray import tray
from cogs.party.presenter import PartyPresenter
from cogs.party.standings import top_ten

CALLERS_SHOWN = 3


class FanzyPartyPresenter(PartyPresenter[Options, FanzyParty]):
    declared = FANZY_PARTY
    idle = mark("Nobody rolled for two cards running, so it ends here.")

    def __init__(self, tiles: Tiles) -> None:
        self._tiles = tiles

    def firsts(self, count: int) -> str:
        return trn("{count:,} first place", "{count:,} first places", count)

    def posts_can_wait(self, room: FanzyPartyRoom) -> bool:
        return room.game is not None and room.game.phase is Phase.ROUND

    def own(self, setting: Setting, room: FanzyPartyRoom, party: FanzyParty, viewer: int) -> Screen:
        draw = partial(tray, setting.game_id, party, party.guests[viewer])
        return self._tiles.screen(draw, room.options.dice, room.options.emoji, setting)

    def in_play(self, setting: Setting, room: FanzyPartyRoom, party: FanzyParty) -> Post:
        draw = partial(self._table, setting, room, party)
        screen = self._tiles.screen(draw, room.options.dice, room.options.emoji, setting)
        # Moving the table moves the trays, so it waits for a break, and for chat to bury it.
        resting = party.phase is Phase.BREAK and party.round > 0
        return Post(MAIN, "table", screen, resurface=party.round if resting else None)

    def _table(
        self, setting: Setting, room: FanzyPartyRoom, party: FanzyParty, emoji: Emoji
    ) -> Screen:
        if not party.round:
            top = lines(_invitation(party), self.notes(room))
        elif party.phase is Phase.ROUND:
            top = lines(story.heading(party), cards_up([party.card], emoji), _race(party))
        else:
            top = lines(story.heading(party), _recap(party, emoji))
        standings = top_ten(party, self.firsts, gains=party.phase is Phase.BREAK)
        scored = party.round > (party.phase is Phase.ROUND) and standings
        return Screen(
            box(
                top,
                *((divider(), standings) if scored else ()),
                lines(tr("Anyone can play: press **My dice**."), story.clock(party)),
                row(
                    self.to.button(tr("My dice"), "tray", setting.game_id, style=BLUE, emoji="🎲"),
                    self.to.button(tr("How to play"), "how", setting.game_id),
                ),
                colour=TURF,
            ),
            self.extra_row(setting, party),
        )


def _invitation(party: FanzyParty) -> str:
    here = sum(not guest.gone for guest in party.guests.values())
    details = (
        in_cards(party.rounds),
        tr("assist on") * party.assist,
        trn("{count:,} player so far", "{count:,} players so far", here),
    )
    return lines(
        f"## 🎲 {tr(FANZY_PARTY.title)}",
        tr("Everyone races for the same card. The sooner you call, the more you score."),
        "-# " + " · ".join(filter(None, details)),
    )


def _race(party: FanzyParty) -> str:
    rolling, callers = sum(not racer.is_done for racer in party.playing), party.callers
    first = " · ".join(story.caller(party, racer) for racer in callers[:CALLERS_SHOWN])
    counts = (
        trn("{count} rolling", "{count} rolling", rolling),
        trn("{count} called", "{count} called", len(callers)),
    )
    return lines(first and f"📣 {first}", "-# " + " · ".join(counts))


def _recap(party: FanzyParty, emoji: Emoji) -> str:
    title, callers = f"### {card_title(party.card)}", party.callers
    if not callers:
        return lines(title, tr("Nobody met it."))
    return lines(
        title,
        f"📣 {story.caller(party, callers[0])}",
        proof(callers[0].tray.hand.dice, party.card, emoji),
        "-# "
        + trn(
            "{count} of {players} met it.",
            "{count} of {players} met it.",
            len(callers),
            players=len(party.playing),
        ),
    )
