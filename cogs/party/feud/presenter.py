"""A Feud party's public messages: one for each question, which turns into its board."""

from bot.games.party import feud as rules
from bot.games.party.feud import FeudParty
from bot.games.party.state import Phase
from bot.language import mark, tr, trc, trn
from bot.services.party.feud import FEUD_PARTY, FeudPartyRoom, Options
from cogs.common.delivery.presenter import MAIN, Post, Setting
from cogs.common.screens.screen import BLUE, Screen, box, lines, row
from cogs.common.screens.text import safe, when
from cogs.feud.views.words import on_the_board
from cogs.party.feud.board import board
from cogs.party.feud.sheet import sheet_screen
from cogs.party.presenter import GOLD, PartyPresenter
from cogs.party.standings import top_ten


class FeudPartyPresenter(PartyPresenter[Options, FeudParty]):
    declared = FEUD_PARTY
    idle = mark("Nobody answered two questions running, so it ends here.")

    def firsts(self, count: int) -> str:
        return trn("{count:,} top answer", "{count:,} top answers", count)

    def own(self, setting: Setting, room: FeudPartyRoom, party: FeudParty, viewer: int) -> Screen:
        return sheet_screen(setting.game_id, party, party.guests[viewer])

    def in_play(self, setting: Setting, room: FeudPartyRoom, party: FeudParty) -> Post:
        key = f"question:{party.round}"
        if party.phase is Phase.ROUND:
            return Post(MAIN, key, self._question(setting, room, party))
        turned = (
            _heading(party, trn("{count} answered", "{count} answered", len(party.playing))),
            board(party.question, rules.finders(party), pictures=setting.pictures),
        )
        standings = top_ten(party, self.firsts)
        game_id, number = setting.game_id, party.round
        onward = tr("Results") if number == party.rounds else trc("button", "Next")
        controls = row(
            self.to.button(tr("My place"), "place", game_id),
            None
            if party.paused
            else self.to.button(trc("button", "Pause"), "pause", game_id, number),
            self.to.button(onward, "on", game_id, number, party.phase),
        )
        # The board is lowest, so that a phone shows it together with a player's own score.
        above = box("**" + tr("Standings") + "**", standings, colour=GOLD) if standings else None
        screen = Screen(above, *turned, _next(party), controls)
        return Post(MAIN, key, screen, Screen(*turned), resurface=number)

    def _question(self, setting: Setting, room: FeudPartyRoom, party: FeudParty) -> Screen:
        game_id, closes = setting.game_id, rules.closes_at(party)
        so_far = trn("{count} answered so far.", "{count} answered so far.", len(party.playing))
        if closes < party.deadline:
            clock = tr("Everyone is in. The board turns {when}.", when=when(closes))
        else:
            seconds = party.paced(rules.ANSWER_TIME)
            clock = tr(
                "{seconds:.0f} s: the board turns {when}.", seconds=seconds, when=when(closes)
            )
        return Screen(
            box(
                _heading(party, on_the_board(len(party.question.answers))),
                lines(
                    tr(
                        "Anyone can play: press **Answer** and give up to three guesses, in"
                        " private."
                    ),
                    f"-# ⏱️ {clock}",
                    f"-# {so_far}" if party.playing else "",
                    self.notes(room) if party.round == 1 else "",
                ),
                row(
                    self.to.button(
                        trc("button", "Answer"), "answer", game_id, style=BLUE, emoji="📝"
                    )
                ),
                colour=GOLD,
            ),
            row(
                self.to.button(tr("How to play"), "how", game_id),
                self.to.button(tr("Turn the board"), "on", game_id, party.round, party.phase),
            ),
            self.extra_row(setting, party),
        )


def _heading(party: FeudParty, detail: str) -> str:
    title = tr("Feud party · question {number} of {total}", number=party.round, total=party.rounds)
    double = (" · **" + tr("double points") + "**") * (party.multiplier(party.round) > 1)
    return lines(
        f"-# {title}{double} · {detail}",
        f"### {safe(party.question.text)}",
    )


def _next(party: FeudParty) -> str:
    seconds, due = party.paced(rules.BREAK_TIME), when(party.deadline)
    if party.paused:
        return "-# ⏸️ " + tr("Paused until the starter goes on, or at the latest {when}.", when=due)
    if party.round == party.rounds:
        clock = tr("{seconds:.0f} s: the results come {when}", seconds=seconds, when=due)
    else:
        clock = tr("{seconds:.0f} s: the next question comes {when}", seconds=seconds, when=due)
    return f"-# ⏱️ {clock}."
