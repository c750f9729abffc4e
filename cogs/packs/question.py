"""One question: its board, and the form that adds or edits it."""

from bot.games.feud.survey import MAX_QUESTION_LENGTH, Answer, Question
from bot.games.play import Refusal
from bot.language import tr
from bot.packs import MAX_NAME_LENGTH, PackError
from bot.services.library import browsing, editing, shelf
from bot.services.library.editing import Saved
from bot.services.library.picking import MIN_FACE_OFF_ANSWERS
from bot.services.library.shelf import Pack
from cogs.common.client import Tailgate
from cogs.common.presses.press import Press
from cogs.common.presses.router import on_press
from cogs.common.refusals import word
from cogs.common.screens.forms import Form, form, text_field
from cogs.common.screens.screen import BLUE, RED, Part, Screen, box, divider, lines, row
from cogs.common.screens.sources import shown_source
from cogs.common.screens.text import safe
from cogs.common.wire.recent import Recent
from cogs.packs.panel import COLOUR, WARNING, PacksPanel, title, within
from cogs.packs.shelf import ShelfPanel

REFUSED_FORMS_KEPT = 200
ALIASES_LENGTH = 150

Fields = dict[str, str]


class QuestionPanel(PacksPanel):
    def __init__(self, bot: Tailgate, packs: ShelfPanel) -> None:
        super().__init__(bot)
        self._packs = packs
        # Discord closes a form on submit. What was typed waits here for Try again.
        self._refused: Recent[int, Fields] = Recent(REFUSED_FORMS_KEPT)

    async def show(
        self, press: Press, pack: Pack, question: Question, page: str = "0", news: str = ""
    ) -> None:
        played = await browsing.as_played(self.db, press.guild_id, question)
        to = press.controls
        back = to.button(tr("Back to pack"), "pack", pack.ref, page)
        if pack.built_in:
            buttons = row(back)
        else:
            buttons = row(
                to.button(tr("Edit"), "edit", pack.ref, question.id, style=BLUE),
                to.button(tr("Remove…"), "remove", pack.ref, question.id, page),
                to.button(tr("Add another"), "add", pack.ref) if news else None,
                back,
            )
        await press.update(Screen(news, _board(pack, played), buttons))

    async def _find(self, press: Press, ref: str, question_id: str) -> tuple[Pack, Question]:
        pack = await shelf.by_ref(self.db, press.guild_id, ref)
        if question := await browsing.by_id(self.db, pack, question_id):
            return pack, question
        raise Refusal("packs.unknown_question")

    @on_press("open")
    async def on_open(self, press: Press, ref: str, page: str) -> None:
        await self.on_question(press, ref, press.values[0], page)

    @on_press("question")
    async def on_question(self, press: Press, ref: str, question_id: str, page: str) -> None:
        await self.show(press, *await self._find(press, ref, question_id), page)

    async def start_pack(self, press: Press, name: str) -> None:
        await press.form(_form(press, "", "", {"name": shelf.checked_name(name)}))

    @on_press("add")
    async def on_add(self, press: Press, ref: str) -> None:
        (await shelf.by_ref(self.db, press.guild_id, ref)).own()
        await press.form(_form(press, ref, "", {}))

    @on_press("edit")
    async def on_edit(self, press: Press, ref: str, question_id: str) -> None:
        pack, question = await self._find(press, ref, question_id)
        pack.own()
        fields = {"question": question.text, "answers": editing.form_lines(question)}
        hidden = not editing.form_holds_aliases(question)
        note = tr("Its aliases are too many to show here. They are kept.") if hidden else ""
        await press.form(_form(press, ref, question_id, fields, note))

    @on_press("retry")
    async def on_retry(self, press: Press, ref: str, question_id: str, attempt: str) -> None:
        fields = self._refused.get(int(attempt))
        if fields is None and question_id:
            await self.on_edit(press, ref, question_id)
        else:
            await press.form(_form(press, ref, question_id, fields or {}))

    @on_press("typed")
    async def on_typed(self, press: Press, ref: str, question_id: str) -> None:
        try:
            saved = await self._save(press, ref, question_id)
        except Refusal as refusal:
            await self._refuse(press, ref, question_id, refusal)
            return
        notes = within(500, (f"⚠️ {safe(warning, 200)}" for warning in saved.warnings))
        news = lines("✅ " + tr("Saved in {pack}.", pack=title(saved.pack)), *notes)
        await self.show(press, saved.pack, saved.question, news=news)

    async def _save(self, press: Press, ref: str, question_id: str) -> Saved:
        db, guild_id, fields = self.db, press.guild_id, press.fields
        typed = fields["question"], fields["answers"]
        if question_id:
            return await editing.edit_question(db, guild_id, ref, question_id, *typed)
        name = (await shelf.by_ref(db, guild_id, ref)).name if ref else fields["name"]
        return await editing.add_question(db, guild_id, name, *typed, press.server_language)

    async def _refuse(self, press: Press, ref: str, question_id: str, refusal: Refusal) -> None:
        attempt, to = press.id, press.controls
        self._refused[attempt] = press.fields
        why = safe(refusal.message, 1500) if isinstance(refusal, PackError) else word(refusal)
        text = lines(
            "### " + tr("Not saved"),
            why,
            "-# " + tr("Try again reopens the form with what you typed."),
        )
        again = to.button(tr("Try again"), "retry", ref, question_id, attempt, style=BLUE)
        back = to.button(tr("Back to pack"), "pack", ref, 0) if ref else None
        await press.update(Screen(box(text, colour=WARNING), row(again, back)))

    @on_press("remove")
    async def on_remove(self, press: Press, ref: str, question_id: str, page: str = "0") -> None:
        pack, question = await self._find(press, ref, question_id)
        pack.own()
        buttons = row(
            press.controls.button(tr("Remove"), "removed", ref, question_id, page, style=RED),
            press.controls.button(tr("Cancel"), "question", ref, question_id, page),
        )
        text = lines(
            "### " + tr("Remove this question from {pack}?", pack=safe(pack.name)),
            safe(question.text),
        )
        await press.update(Screen(box(text, colour=WARNING), buttons))

    @on_press("removed")
    async def on_removed(self, press: Press, ref: str, question_id: str, page: str) -> None:
        pack = await editing.remove_question(self.db, press.guild_id, ref, question_id)
        await self._packs.show(press, pack, int(page), "🗑️ " + tr("Question removed."))


def _answer(rank: int, answer: Answer) -> str:
    shown = within(ALIASES_LENGTH, (f"{safe(alias)}," for alias in answer.aliases))
    more = len(answer.aliases) - len(shown)
    aliases = " ".join([*shown, tr("{count} not shown", count=more) if more else ""]).rstrip(", ")
    return lines(
        f"**{rank}. {safe(answer.text)}** · {answer.points}",
        aliases and "-# " + tr("Also: {aliases}", aliases=aliases),
    )


def _board(pack: Pack, question: Question) -> Part:
    small = len(question.answers) < MIN_FACE_OFF_ANSWERS
    return box(
        lines(
            f"### {safe(question.text)}",
            "-# "
            + " · ".join(
                safe(each, 80) for each in (pack.name, shown_source(question.source)) if each
            ),
        ),
        divider(),
        lines(
            *(_answer(rank, answer) for rank, answer in enumerate(question.answers, 1)),
            "-# "
            + tr(
                "Fast Money only: a Face Off needs {answers} answers.", answers=MIN_FACE_OFF_ANSWERS
            )
            if small
            else "",
        ),
        colour=COLOUR,
    )


def _form(press: Press, ref: str, question_id: str, fields: Fields, note: str = "") -> Form:
    """With no `ref`, it starts a new pack."""
    name = text_field(
        "name", tr("New pack's name"), value=fields.get("name", ""), longest=MAX_NAME_LENGTH
    )
    question = text_field(
        "question",
        tr("Question"),
        value=fields.get("question", ""),
        placeholder=tr("Name something you bring to a tailgate."),
        longest=MAX_QUESTION_LENGTH,
    )
    answers = text_field(
        "answers",
        tr("Answers, one on each line"),
        about=tr("2 to 8. If you like, add points after a dash and other wordings after | bars."),
        value=fields.get("answers", ""),
        placeholder=tr("Grill - 34 | barbecue | bbq"),
        longest=editing.FORM_LENGTH,
        paragraph=True,
    )
    heading = tr("Edit a question") if question_id else tr("Add a question")
    address = press.controls.id("typed", ref, question_id)
    return form(address, heading, question, answers, None if ref else name, note)
