"""The buttons, menus and form of the card editor."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from bot.games.fanzy.cards import Card
from bot.games.fanzy.dice import dice_set
from bot.games.fanzy.teams import read_teams
from bot.games.play import Refusal
from bot.language import tr
from bot.services.fanzy import cards
from bot.services.fanzy.names import as_typed
from bot.storage.cards import Draft, SavedCard, face_emoji
from cogs.cards import views
from cogs.common.presses.press import Press
from cogs.common.presses.router import on_press
from cogs.common.screens.screen import Screen
from cogs.common.screens.text import plain
from cogs.common.shell.panel import Panel
from cogs.fanzy.emoji import Emoji, Tiles


class Editor(Panel):
    area = "cards"

    async def open_new(
        self, press: Press, title: str, count: int, typed_teams: str, dice: str
    ) -> None:
        teams, problem = read_teams(typed_teams, as_typed(dice))
        card = Card(plain(title), teams, count, dice)
        draft = await cards.open_draft(self.db, press.guild_id, card, self.bot.now())
        await self._show(press, draft, problem)

    async def open_saved(self, press: Press, saved: SavedCard) -> None:
        db, now = self.db, self.bot.now()
        await self._show(
            press, await cards.open_draft(db, press.guild_id, saved.card, now, saved.id)
        )

    @on_press("edit")
    async def on_edit(self, press: Press) -> None:
        saved = await cards.get(self.db, press.guild_id, int(press.values[0]))
        await self.open_saved(press, saved)

    @on_press("teams")
    async def on_teams(self, press: Press, draft_id: str, menu: str) -> None:
        def pick(card: Card) -> Card:
            others = set(card.symbols).difference(dice_set(card.dice).in_group(menu))
            return replace(card, symbols=tuple(sorted([*others, *press.values])))

        await self._change(press, draft_id, pick)

    @on_press("number")
    async def on_number(self, press: Press, draft_id: str) -> None:
        await self._change(press, draft_id, lambda card: replace(card, count=int(press.values[0])))

    @on_press("type")
    async def on_type(self, press: Press, draft_id: str) -> None:
        draft = await cards.get_draft(self.db, press.guild_id, int(draft_id))
        await press.form(views.typing_form(draft, press.controls))

    @on_press("typed")
    async def on_typed(self, press: Press, draft_id: str) -> None:
        title = plain(press.fields["title"])
        draft = await cards.get_draft(self.db, press.guild_id, int(draft_id))
        teams, problem = read_teams(press.fields.get("teams", ""), as_typed(draft.card.dice))
        await self._change(press, draft_id, partial(replace, title=title, symbols=teams), problem)

    @on_press("save")
    async def on_save(self, press: Press, draft_id: str) -> None:
        card = await cards.save(self.db, press.guild_id, int(draft_id))
        await self._update(press, partial(views.saved, card), card.dice)

    @on_press("cancel")
    async def on_cancel(self, press: Press, draft_id: str) -> None:
        await cards.discard_draft(self.db, press.guild_id, int(draft_id))
        await press.update(tr("Cancelled. Nothing was changed."))

    async def _change(
        self,
        press: Press,
        draft_id: str,
        change: Callable[[Card], Card],
        problem: Refusal | None = None,
    ) -> None:
        draft = await cards.change_draft(self.db, press.guild_id, int(draft_id), change)
        await self._show(press, draft, problem)

    async def _show(self, press: Press, draft: Draft, problem: Refusal | None = None) -> None:
        try:
            await cards.check(self.db, press.guild_id, draft)
        except Refusal as refusal:
            problem = problem or refusal
        draw = partial(views.editor, draft, problem, press.controls)
        await self._update(press, draw, draft.card.dice)

    async def _update(self, press: Press, draw: Callable[[Emoji], Screen], dice: str) -> None:
        own = await face_emoji(self.db, press.guild_id, dice)
        await press.update(Tiles.of(self.bot).screen(draw, dice, own))
