"""The form that opens a survey."""

from typing import NamedTuple

from bot.games.play import Refusal
from bot.language import tr
from bot.packs import MAX_NAME_LENGTH
from bot.services.library import shelf
from bot.services.surveys import asking
from bot.services.surveys.duration import LONGEST_DAYS
from bot.storage import surveys as stored
from cogs.common.client import Tailgate
from cogs.common.presses.press import Press
from cogs.common.presses.router import on_press
from cogs.common.refusals import word
from cogs.common.screens.forms import Form, form, text_field
from cogs.common.screens.screen import BLUE, Screen, row
from cogs.common.shell.panel import Panel
from cogs.common.wire.recent import Recent
from cogs.surveys.managing import Managing, check_can_post, time_field

KEPT_DRAFTS = 100
DRAWN_FROM_A_PACK = 5


class Draft(NamedTuple):
    name: str = ""
    questions: str = ""
    time: str = ""


def _form(press: Press, draft: Draft) -> Form:
    return form(
        press.controls.id("create"),
        tr("New survey"),
        text_field(
            "name",
            tr("Name"),
            about=tr("Also its pack's name"),
            value=draft.name,
            longest=MAX_NAME_LENGTH,
        ),
        text_field(
            "questions",
            tr("Questions"),
            about=tr("1 to {most}, one to a line", most=asking.MAX_QUESTIONS),
            value=draft.questions,
            placeholder=tr("Name a snack for game night.\nName something you always lose."),
            paragraph=True,
        ),
        time_field(
            tr("Such as 30 minutes or 3 days; at most {days} days", days=LONGEST_DAYS),
            draft.time or tr("1 day"),
        ),
    )


class Creating(Panel):
    area = "survey"

    def __init__(self, bot: Tailgate, managing: Managing) -> None:
        super().__init__(bot)
        self._managing = managing
        # A form closes even when it is refused, so what was typed waits here for another go.
        self._refused: Recent[tuple[int, int], Draft] = Recent(KEPT_DRAFTS)

    async def begin(self, press: Press, draw: int | None, pack: str | None) -> None:
        check_can_post(press)
        await asking.check_room(self.db, press.guild_id, self.bot.now())
        drawn = []
        if count := draw or (pack and DRAWN_FROM_A_PACK):
            drawn = await asking.draw(self.db, press.guild_id, count, pack, press.server_language)
            if not drawn:
                raise Refusal("no_questions", tr("No enabled pack has questions to draw."))
        await press.form(_form(press, Draft(await self._free_name(press), "\n".join(drawn))))

    async def _free_name(self, press: Press) -> str:
        surveys = await stored.unfinished(self.db, press.guild_id)
        packs = await shelf.all_packs(self.db, press.guild_id)
        names = (
            tr("Server survey {number}", number=number)
            for number in range(1, len(surveys) + len(packs) + 2)
        )
        with press.in_public():
            return next(n for n in names if not (asking.named(surveys, n) or shelf.named(packs, n)))

    @on_press("create")
    async def on_create(self, press: Press) -> None:
        draft, key = Draft(**press.fields), (press.guild_id, press.user_id)
        self._refused.pop(key, None)
        try:
            survey = await asking.create(
                self.db, press.guild_id, *draft, self.bot.now(), press.server_language
            )
        except Refusal as refusal:
            self._refused[key] = draft
            fix = press.controls.button(tr("Fix it"), "fix", style=BLUE)
            await press.update(Screen(word(refusal), row(fix)))
        else:
            await self._managing.post(press, survey)

    @on_press("fix")
    async def on_fix(self, press: Press) -> None:
        draft = self._refused.get((press.guild_id, press.user_id), Draft())
        await press.form(_form(press, draft))
