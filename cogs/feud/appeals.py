"""Appeals (S16): a player picks a guess, and what it should have been taken for.

Every appeal goes to the admins. One made in the round's own break can also win points there.
"""

from contextlib import suppress

from bot.games.feud import appeals
from bot.games.feud.actions import Appeal, HoldBreak, Settle
from bot.games.feud.scene import appealable, disputable, past_rulings
from bot.games.feud.state import Game, Ruling
from bot.games.play import Refusal
from bot.language import mark, tr
from bot.services.library.appeals import file_appeal
from cogs.common.presses.press import Press
from cogs.common.presses.router import on_press
from cogs.common.refusals import word
from cogs.common.screens.screen import Screen, lines
from cogs.common.screens.text import safe
from cogs.feud.controls import FeudControls, LiveFeud
from cogs.feud.views.appeal import NO_ANSWER, answer_picker, guess_picker
from cogs.feud.views.words import quoted

STANDS = mark("This game's scores stand.")


class AppealControls(FeudControls):
    """A guess is too long for a custom id, so it travels in the menus' values."""

    @on_press("appeal")
    async def on_appeal(self, press: Press, game_id: str) -> None:
        live, game = await self._played(press, game_id)
        misses = [_ruling(game, *miss) for miss in appealable(game, press.user_id)]
        if not misses:
            raise Refusal("feud.no_misses")
        with suppress(Refusal):  # there may be no points to wait for
            await live.act(press, HoldBreak(press.user_id))
        await _offer(press, game_id, game, misses, tr("Which guess should have counted?"))

    @on_press("dispute")
    async def on_dispute(self, press: Press, game_id: str) -> None:
        _, game = await self._played(press, game_id)
        matches = list({(r.card, r.text): r for r in disputable(game)}.values())
        if not matches:
            raise Refusal("feud.no_miss")
        await _offer(press, game_id, game, matches, tr("Which guess was matched wrongly?"))

    @on_press("appeal-guess")
    async def on_guess(self, press: Press, game_id: str) -> None:
        _, game = await self._played(press, game_id)
        card, guess = press.values[0].split(":", 1)
        await press.update(_picker(press, game_id, game, _ruling(game, int(card), guess)))

    @on_press("appeal-answer")
    async def on_answer(self, press: Press, game_id: str, card: str) -> None:
        live, game = await self._played(press, game_id)
        place, guess = press.values[0].split("=", 1)
        ruling = _ruling(game, int(card), guess)
        if place == NO_ANSWER and ruling.answer is not None:
            told = [await self._file(press, game, ruling, ruling.answer, against=True), tr(STANDS)]
        else:
            claimed = await _claim(press, live, ruling, int(place))
            told = [claimed, await self._file(press, game, ruling, int(place), against=False)]
        await press.update(lines(*told))

    @on_press("concede")
    async def on_concede(self, press: Press, game_id: str, turn: str, claim: str) -> None:
        settle = Settle(press.user_id, press.is_moderator, int(turn), int(claim), concede=True)
        await self.cog.act_and_redraw(press, game_id, settle)

    @on_press("stand")
    async def on_stand(self, press: Press, game_id: str, turn: str, claim: str) -> None:
        settle = Settle(press.user_id, press.is_moderator, int(turn), int(claim), concede=False)
        await self.cog.act_and_redraw(press, game_id, settle)

    async def _played(self, press: Press, game_id: str) -> tuple[LiveFeud, Game]:
        live = await self.cog.live(press, game_id)
        if live.room.game is None or not self.driver.took_part(live.room, press.user_id):
            raise Refusal("feud.no_misses.onlooker")
        return live, live.room.game

    async def _file(
        self, press: Press, game: Game, ruling: Ruling, place: int, *, against: bool
    ) -> str:
        question, guess = game.cards[ruling.card], ruling.text
        answer, db = question.answers[place], self.cog.bot.db
        try:
            await file_appeal(
                db, press.guild_id, ruling.player, question, answer.id, guess, against=against
            )
        except Refusal as refusal:
            return tr("It wasn't sent to the admins. {why}", why=word(refusal))
        outcome = (
            mark("If they agree, {guess} will no longer count as **{answer}** here.")
            if against
            else mark("If they agree, {guess} will count as **{answer}** here.")
        )
        sent = tr("Sent to this server's admins, under `/packs review`.")
        return f"{sent} {tr(outcome, guess=quoted(guess), answer=safe(answer.text))}"


async def _claim(press: Press, live: LiveFeud, ruling: Ruling, place: int) -> str:
    try:
        game = (await live.act(press, Appeal(press.user_id, ruling.card, ruling.text, place))).game
    except Refusal as refusal:
        return tr(STANDS) if live.session.over else f"{word(refusal)} {tr(STANDS)}"
    assert game is not None
    claim = game.play.claims[-1]
    if claim.conceded:
        return "🤝 " + tr("Conceded! The points are yours.")
    if game.player(appeals.decider(game, claim)).is_computer:
        return tr("A computer concedes only close calls. A moderator can, until the break ends.")
    return "🙋 " + tr(
        "If the other Captain or a moderator concedes in this break, the points are yours."
    )


async def _offer(press: Press, game_id: str, game: Game, rulings: list[Ruling], ask: str) -> None:
    if len(rulings) == 1:
        await press.reply(_picker(press, game_id, game, rulings[0]))
    else:
        await press.reply(guess_picker(game_id, ask, [(r, game.cards[r.card]) for r in rulings]))


def _picker(press: Press, game_id: str, game: Game, ruling: Ruling) -> Screen:
    side = game.side_of(press.user_id)
    worth = []
    if side is not None and ruling in (game.play.rulings[n] for n in appeals.claimable(game, side)):
        worth = appeals.unclaimed(game, ruling.card, side)
    return answer_picker(game_id, game.cards[ruling.card], ruling, worth)


def _ruling(game: Game, card: int, guess: str) -> Ruling:
    found = next((r for r in past_rulings(game) if (r.card, r.text) == (card, guess)), None)
    if found is None:
        raise Refusal("feud.no_miss")
    return found
