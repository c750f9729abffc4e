"""Appeals to decide, and the aliases and blocks that came of them."""

from functools import partial

from bot.games.play import Refusal
from bot.language import mark, tr, trn
from bot.services.library import appeals
from bot.storage.library import appeals as stored
from bot.storage.library.appeals import Appeal
from cogs.common.presses.press import Press
from cogs.common.presses.router import on_press
from cogs.common.refusals import word
from cogs.common.screens.pages import Page
from cogs.common.screens.screen import GREEN, RED, Screen, box, divider, lines, option, row
from cogs.common.screens.text import safe
from cogs.packs.panel import COLOUR, PacksPanel

LESSONS_A_PAGE = 8


class ReviewPanel(PacksPanel):
    async def show(self, press: Press, after: int = 0, news: str = "") -> None:
        """The oldest appeal after this one, going round to the first again."""
        waiting, to = await stored.waiting(self.db, press.guild_id), press.controls
        learned = to.button(tr("Learned aliases"), "lessons", 0)
        if not waiting:
            text = lines(
                "### " + tr("No appeals are waiting"),
                tr(
                    "After a round of Feud, a player can press **That should have counted** on a"
                    " struck guess, or **Wrong match**. It then shows up here."
                ),
            )
            await press.update(Screen(news, box(text, colour=COLOUR), row(learned)))
            return
        appeal = next((each for each in waiting if each.id > after), waiting[0])
        title = tr(
            "Appeal {number} of {total}", number=waiting.index(appeal) + 1, total=len(waiting)
        )
        head = f"### {title}\n{safe(appeal.question)}"
        holds = tr(
            "Your decision holds in this server at once, in games under way too. Scores already"
            " given stand."
        )
        body = lines(_question(appeal), f"-# {_asked(appeal)} {holds}")
        answers = (
            () if appeal.answer_id else await appeals.answers_for(self.db, press.guild_id, appeal)
        )
        choices = [option(answer.text, answer.id) for answer in answers]
        menu = to.menu(tr("Accept it as…"), choices, "decide", appeal.id, "yes")
        buttons = row(
            to.button(tr("Accept"), "decide", appeal.id, "yes", style=GREEN)
            if appeal.answer_id
            else None,
            to.button(tr("Reject"), "decide", appeal.id, "no", style=RED),
            to.button(tr("Skip"), "review", appeal.id) if len(waiting) > 1 else None,
        )
        card = box(head, divider(), body, colour=COLOUR)
        await press.update(Screen(news, card, menu, buttons))

    @on_press("review")
    async def on_review(self, press: Press, after: str) -> None:
        await self.show(press, int(after))

    @on_press("decide")
    async def on_decide(self, press: Press, appeal_id: str, accept: str) -> None:
        after = int(appeal_id)
        try:
            if accept == "yes":
                appeal = await appeals.accept(self.db, press.guild_id, after, *press.values)
                counts = (
                    mark("**{guess}** no longer counts as **{answer}**.")
                    if appeal.against
                    else mark("**{guess}** now counts as **{answer}**.")
                )
                news = "✅ " + tr(counts, guess=safe(appeal.guess), answer=safe(appeal.answer))
            else:
                appeal = await appeals.reject(self.db, press.guild_id, after)
                news = "❌ " + tr("Rejected **{guess}**.", guess=safe(appeal.guess))
        except Refusal as refusal:
            news, after = f"⚠️ {word(refusal)}", after - 1
        await self.show(press, after, news)

    @on_press("lessons")
    async def on_lessons(self, press: Press, number: str = "0", news: str = "") -> None:
        lessons = await appeals.lessons(self.db, press.guild_id)
        page = Page.of(int(number), len(lessons), LESSONS_A_PAGE)
        here = page.cut(lessons)
        entries = (_lesson(each) for each in here)
        body = lines(*entries, page.caption) or tr("None yet. Accept an appeal in `/packs review`.")
        choices = [option(each.alias, each.id, _effect(each)) for each in here]
        await press.update(
            Screen(
                news,
                box("### " + tr("Learned aliases"), body, colour=COLOUR),
                press.controls.menu(tr("Remove an alias"), choices, "unlearn", page.number),
                page.turners(partial(press.controls.id, "lessons")),
            )
        )

    @on_press("unlearn")
    async def on_unlearn(self, press: Press, number: str) -> None:
        await stored.unlearn(self.db, press.guild_id, int(press.values[0]))
        await self.on_lessons(press, number, "🗑️ " + tr("Alias removed."))


def _question(appeal: Appeal) -> str:
    guess, answer = f"**{safe(appeal.guess)}**", f"**{safe(appeal.answer)}**"
    if not appeal.answer_id:
        return tr(
            "{guess} was a common miss in a party. Should it count as one of the answers?",
            guess=guess,
        )
    if appeal.against:
        return tr("Should {guess} stop counting as {answer}?", guess=guess, answer=answer)
    return tr("Should {guess} count as {answer}?", guess=guess, answer=answer)


def _asked(appeal: Appeal) -> str:
    if appeal.answer_id:
        return trn("Asked by {count:,} player.", "Asked by {count:,} players.", appeal.players)
    return trn("Typed by {count:,} player.", "Typed by {count:,} players.", appeal.players)


def _lesson(lesson: appeals.Lesson) -> str:
    counts = (
        mark("**{guess}** never counts as **{answer}**")
        if lesson.blocked
        else mark("**{guess}** counts as **{answer}**")
    )
    rule = tr(counts, guess=safe(lesson.alias, 50), answer=safe(lesson.answer, 50))
    return f"{rule}\n-# {safe(lesson.question, 90)}"


def _effect(lesson: appeals.Lesson) -> str:
    if lesson.blocked:
        return tr("It never counts as {answer}", answer=lesson.answer)
    return tr("It counts as {answer}", answer=lesson.answer)
