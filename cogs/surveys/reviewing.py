"""The review's controls. Each names its survey, question and answer, so none needs any memory."""

from collections.abc import Callable

from bot.games.feud.survey import MAX_ANSWER_LENGTH
from bot.language import tr
from bot.services.surveys import review
from bot.services.surveys.review import Result
from bot.services.surveys.tally import Tally
from cogs.common.presses.press import Press
from cogs.common.presses.router import on_press
from cogs.common.screens.forms import form, text_field
from cogs.common.shell.panel import Panel
from cogs.surveys import review_views as views


class Reviewing(Panel):
    area = "survey"

    async def _get(self, press: Press, survey: str, position: str) -> Result:
        return await review.result(self.db, press.guild_id, int(survey), int(position))

    async def _edit(
        self,
        press: Press,
        survey: str,
        position: str,
        change: Callable[[Tally], None],
        page: int = 0,
    ) -> None:
        result = await review.edit(self.db, press.guild_id, int(survey), int(position), change)
        await press.update(views.question(result, page, press.controls))

    @on_press("open")
    async def on_open(self, press: Press, survey: str) -> None:
        await self.on_question(press, survey, press.values[0], "0")

    @on_press("question")
    async def on_question(self, press: Press, survey: str, position: str, page: str) -> None:
        result = await self._get(press, survey, position)
        await press.update(views.question(result, int(page), press.controls))

    @on_press("omit")
    async def on_omit(self, press: Press, survey: str, position: str, dropped: str) -> None:
        await self._edit(press, survey, position, lambda tally: tally.drop_all(dropped == "1"))

    @on_press("merge")
    async def on_merge(self, press: Press, survey: str, position: str, page: str) -> None:
        chosen = set(map(int, press.values))
        await self._edit(press, survey, position, lambda tally: tally.merge(chosen), int(page))

    @on_press("group")
    async def on_group(self, press: Press, survey: str, position: str) -> None:
        await self.on_wordings(press, survey, position, press.values[0], "0")

    @on_press("wordings")
    async def on_wordings(
        self, press: Press, survey: str, position: str, group: str, page: str
    ) -> None:
        result = await self._get(press, survey, position)
        await press.update(views.answer(result, int(group), int(page), press.controls))

    @on_press("join")
    async def on_join(self, press: Press, survey: str, position: str, group: str) -> None:
        chosen = {int(group), int(press.values[0])}
        await self._edit(press, survey, position, lambda tally: tally.merge(chosen))

    @on_press("split")
    async def on_split(self, press: Press, survey: str, position: str) -> None:
        chosen = set(map(int, press.values))
        await self._edit(press, survey, position, lambda tally: tally.split(chosen))

    @on_press("drop")
    async def on_drop(
        self, press: Press, survey: str, position: str, group: str, dropped: str
    ) -> None:
        await self._edit(press, survey, position, lambda t: t.drop(int(group), dropped == "1"))

    @on_press("rename")
    async def on_rename(self, press: Press, survey: str, position: str, group: str) -> None:
        result = await self._get(press, survey, position)
        field = text_field(
            "label",
            tr("On the board"),
            about=tr("Its other wordings still count"),
            value=result.tally.label(result.tally.group_of(int(group))),
            longest=MAX_ANSWER_LENGTH,
        )
        submit = press.controls.id("renamed", survey, position, group)
        await press.form(form(submit, tr("Rename an answer"), field))

    @on_press("renamed")
    async def on_renamed(self, press: Press, survey: str, position: str, group: str) -> None:
        label = press.fields["label"]
        await self._edit(press, survey, position, lambda tally: tally.rename(int(group), label))
