"""An admin's private panels: the server's surveys, and what can be done with an open one."""

from bot.games.play import Refusal
from bot.language import mark, tr, trc
from bot.services.surveys import asking, review
from bot.services.surveys.closing import Closer
from bot.services.surveys.responses import DAILY_RESPONDENTS
from bot.services.surveys.tally import FEWEST_RESPONSES
from bot.storage import surveys as stored
from bot.storage.surveys import Stage, Survey
from cogs.common.client import Tailgate
from cogs.common.presses.press import Press
from cogs.common.presses.router import on_press
from cogs.common.screens.forms import form, text_field
from cogs.common.screens.screen import BLUE, RED, Part, Screen, lines, option, row
from cogs.common.screens.text import listed, safe, when
from cogs.common.shell.access import posting_needs
from cogs.common.shell.panel import Panel
from cogs.surveys import notice, review_views
from cogs.surveys.notice import title, turnout
from cogs.surveys.redrawing import Notices


def _stage(survey: Survey) -> str:
    return {
        Stage.OPEN: trc("a survey is", "open"),
        Stage.CLOSING: trc("a survey is", "being grouped"),
        Stage.CLOSED: trc("a survey is", "ready to publish"),
    }[survey.stage]


_AFTER_THE_DAILY = mark("Asked after `/feud daily`, until {people} people have answered.")


def check_can_post(press: Press) -> None:
    needs = posting_needs(press)
    if not all(needs.values()):
        names = listed(f"**{name}**" for name in needs)
        raise Refusal("no_permission", tr("I need {permissions} to post here.", permissions=names))


def time_field(about: str, value: str = "") -> Part:
    return text_field("time", tr("Closes in"), about=about, value=value, longest=40)


def _list(press: Press, surveys: list[Survey], heading: str, verb: str) -> Screen:
    if not surveys:
        return Screen(tr("This server has no surveys under way. `/survey create` starts one."))
    entries = (
        f"**{safe(each.name, 40)}** · {turnout(each)} · "
        + (
            tr("closes {when}", when=when(each.closes_at))
            if each.stage is Stage.OPEN
            else _stage(each)
        )
        for each in surveys
    )
    choices = (option(each.name, each.id, _stage(each)) for each in surveys)
    menu = press.controls.menu(tr("Choose a survey"), choices, "pick", verb)
    return Screen(lines(f"### {heading}", *entries), menu)


class Managing(Panel):
    area = "survey"

    def __init__(self, bot: Tailgate, closer: Closer, notices: Notices) -> None:
        super().__init__(bot)
        self._closer, self._notices = closer, notices

    async def _get(self, press: Press, survey_id: str) -> Survey:
        return await asking.get(self.db, press.guild_id, int(survey_id))

    async def choose(self, press: Press, surveys: list[Survey], heading: str, verb: str) -> None:
        await press.update(_list(press, surveys, heading, verb))

    @on_press("list")
    async def on_list(self, press: Press) -> None:
        surveys = await stored.unfinished(self.db, press.guild_id)
        await self.choose(press, surveys, tr("This server's surveys"), "show")

    @on_press("pick")
    async def on_pick(self, press: Press, verb: str) -> None:
        await self.act(press, verb, press.values[0])

    async def act(self, press: Press, verb: str, survey_id: str) -> None:
        handlers = {"close": self.on_close, "publish": self.on_publish, "discard": self.on_discard}
        await handlers.get(verb, self.on_show)(press, survey_id)

    @on_press("show")
    async def on_show(self, press: Press, survey_id: str, news: str = "") -> None:
        survey = await self._get(press, survey_id)
        if survey.stage is Stage.CLOSED:
            results = await review.results(self.db, press.guild_id, survey.id)
            await press.update(review_views.overview(results, press.controls))
            return
        to = press.controls.about(survey.id)
        discard = to.button(tr("Discard"), "discard")
        everything = press.controls.button(tr("All surveys"), "list")
        if not survey.is_open(self.bot.now()):
            text = tr(
                "It has closed, and I'm grouping its answers. A big one can take a few minutes."
            )
            again = to.button(tr("Check again"), "show", style=BLUE)
            await press.update(Screen(lines(title(survey), text), row(again, discard, everything)))
            return
        questions = await stored.questions(self.db, survey.id)
        await press.update(
            Screen(
                lines(
                    title(survey),
                    news,
                    tr(_AFTER_THE_DAILY, people=DAILY_RESPONDENTS) if survey.daily else None,
                    notice.progress(survey),
                ),
                lines(*(f"{n}. {safe(text)}" for n, text in enumerate(questions, 1))),
                row(
                    to.button(tr("Close now"), "close"),
                    to.button(tr("Change closing time"), "time"),
                    None if survey.daily else to.button(tr("Post it here"), "post"),
                ),
                row(discard, everything),
            )
        )

    @on_press("post")
    async def on_post(self, press: Press, survey_id: str) -> None:
        check_can_post(press)
        now = self.bot.now()
        await self.post(press, await asking.get_open(self.db, press.guild_id, int(survey_id), now))

    async def post(self, press: Press, survey: Survey) -> None:
        news = tr("It's open, and posted in this channel.")
        if not await notice.post(self.bot, survey, press.channel_id):
            news = tr("It's open, but Discord wouldn't let me post it. Try **Post it here**.")
        await self.on_show(press, str(survey.id), news)

    @on_press("time")
    async def on_time(self, press: Press, survey_id: str) -> None:
        submit = press.controls.id("reschedule", survey_id)
        await press.form(
            form(submit, tr("Closing time"), time_field(tr("From now, such as 2 days")))
        )

    @on_press("reschedule")
    async def on_reschedule(self, press: Press, survey_id: str) -> None:
        time = press.fields["time"]
        await asking.reschedule(self.db, press.guild_id, int(survey_id), time, self.bot.now())
        self._notices.refresh()
        await self.on_show(press, survey_id, tr("The closing time has changed."))

    @on_press("close")
    async def on_close(self, press: Press, survey_id: str) -> None:
        survey = await self._get(press, survey_id)
        if survey.is_open(self.bot.now()) and survey.respondents < FEWEST_RESPONSES:
            warning = tr(
                "A question needs {fewest} responses, so closing now would leave nothing to "
                "play. **Answered so far:** {people}",
                fewest=FEWEST_RESPONSES,
                people=turnout(survey),
            )
            await self._confirm(press, survey, warning, tr("Close anyway"), "closed")
        else:
            await self.on_closed(press, survey_id)

    @on_press("closed")
    async def on_closed(self, press: Press, survey_id: str) -> None:
        await asking.stop_asking(self.db, press.guild_id, int(survey_id), self.bot.now())
        self._notices.refresh()
        await self.on_show(press, survey_id)
        survey = await self._get(press, survey_id)
        if survey.stage is Stage.CLOSING:
            await self._closer.close(survey, self.bot.now())
            found = await stored.find(self.db, press.guild_id, survey.id)
            if survey.daily and (found is None or found.stage is Stage.DISCARDED):
                await press.update(
                    tr("Too few people agreed to make a board, so it was discarded.")
                )
            else:
                await self.on_show(press, survey_id)

    @on_press("publish")
    async def on_publish(self, press: Press, survey_id: str) -> None:
        with press.in_public():
            published = await review.publish(
                self.db, press.guild_id, int(survey_id), self.bot.now()
            )
        self._notices.refresh()
        await press.update(review_views.published(published))

    @on_press("discard")
    async def on_discard(self, press: Press, survey_id: str) -> None:
        survey = await self._get(press, survey_id)
        warning = tr(
            "Discard it? The answers of {people} will be deleted for good.", people=turnout(survey)
        )
        await self._confirm(press, survey, warning, tr("Discard it"), "discarded")

    @on_press("discarded")
    async def on_discarded(self, press: Press, survey_id: str) -> None:
        survey = await self._get(press, survey_id)
        await self._closer.discard(survey)
        self._notices.refresh()
        await press.update(tr("**{survey}** has been discarded.", survey=safe(survey.name)))

    async def _confirm(
        self, press: Press, survey: Survey, text: str, label: str, verb: str
    ) -> None:
        to = press.controls.about(survey.id)
        yes, no = to.button(label, verb, style=RED), to.button(tr("Back"), "show")
        await press.update(Screen(lines(title(survey), text), row(yes, no)))
