"""An import, from the upload to Save."""

import aiohttp
import discord

from bot.games.play import Refusal
from bot.language import mark, tr, trn
from bot.packs import MAX_FILE_BYTES, MAX_NAME_LENGTH, PackError
from bot.services.library.imports import Importer, Preview
from bot.services.library.shelf import Pack
from cogs.common.client import Tailgate
from cogs.common.presses.press import Press
from cogs.common.presses.router import on_press
from cogs.common.screens.controls import Controls
from cogs.common.screens.forms import form, text_field
from cogs.common.screens.pages import Page
from cogs.common.screens.screen import BLUE, RED, Screen, box, lines, row
from cogs.common.screens.text import safe
from cogs.packs.panel import COLOUR, WARNING, PacksPanel, questions, title
from cogs.packs.preview import NOTES_A_PAGE, preview_screen, warnings_screen

# Translators: {questions} is "12 questions".
_SAVED = mark("Saved {pack}: {questions}.")
_MERGED = mark("Merged into {pack}: {questions}.")
_REPLACED = mark("Replaced {pack}: {questions}.")


class ImportPanel(PacksPanel):
    def __init__(self, bot: Tailgate) -> None:
        super().__init__(bot)
        self._importer = Importer(bot.db)

    async def begin(self, press: Press, file: discord.Attachment, name: str | None) -> None:
        await press.take_heavy_turn()
        data = await _download(file)
        try:
            draft = await self._importer.begin(
                press.guild_id, data, file.filename, name, self.bot.now(), press.server_language
            )
        except PackError as error:
            problem = lines(
                "### " + tr("Couldn't import {file}", file=safe(file.filename, 80)),
                safe(error.message, 1500),
                "-# " + tr("Nothing was saved. `/packs template` gives a file to start from."),
            )
            await press.reply(Screen(box(problem, colour=WARNING)))
        else:
            await self.on_preview(press, str(draft))

    async def _preview(self, press: Press, draft: str) -> Preview:
        return await self._importer.preview(press.guild_id, int(draft), self.bot.now())

    @on_press("preview")
    async def on_preview(self, press: Press, draft: str) -> None:
        await press.update(preview_screen(press.controls, await self._preview(press, draft)))

    @on_press("kind")
    async def on_kind(self, press: Press, draft: str) -> None:
        await self.on_warnings(press, draft, press.values[0], "0")

    @on_press("warnings")
    async def on_warnings(self, press: Press, draft: str, kind: str, number: str) -> None:
        preview = await self._preview(press, draft)
        group = next(group for group in preview.findings.groups if group.kind == kind)
        page = Page.of(int(number), len(group.notes), NOTES_A_PAGE)
        texts = [note.question for note in page.cut(group.notes)]
        boards = await self._importer.boards(preview.draft, texts)
        await press.update(warnings_screen(press.controls, int(draft), group, page, boards))

    @on_press("numbers")
    async def on_numbers(self, press: Press, draft: str, said: str) -> None:
        try:
            reread = await self._importer.answer(
                press.guild_id, int(draft), said == "points", self.bot.now()
            )
        except PackError as error:
            problem = tr("It can't be read that way, so the preview stands.") + f" {error.message}"
            await press.reply(safe(problem, 900))
        else:
            await self.on_preview(press, str(reread))

    @on_press("save")
    async def on_save(self, press: Press, draft: str, keep_both: str = "") -> None:
        pack = await self._importer.save(
            press.guild_id, int(draft), self.bot.now(), keep_both=bool(keep_both)
        )
        if pack:
            await press.update(_saved_screen(press.controls, _SAVED, pack))
            return
        preview = await self._preview(press, draft)
        if preview.namesake:
            shared = await self._importer.shared(preview.draft, preview.namesake)
            await press.update(_clash_screen(press.controls, preview, preview.namesake, shared))

    @on_press("save_into")
    async def on_save_into(self, press: Press, draft: str, ref: str, how: str) -> None:
        merge = how == "merge"
        pack = await self._importer.save_into(
            press.guild_id, int(draft), ref, self.bot.now(), merge=merge
        )
        await press.update(_saved_screen(press.controls, _MERGED if merge else _REPLACED, pack))

    @on_press("name_draft")
    async def on_name(self, press: Press, draft: str) -> None:
        name = (await self._preview(press, draft)).draft.name
        field = text_field("name", tr("Name"), value=name, longest=MAX_NAME_LENGTH)
        await press.form(form(press.controls.id("draft_named", draft), tr("Name this pack"), field))

    @on_press("draft_named")
    async def on_named(self, press: Press, draft: str) -> None:
        name = press.fields["name"]
        await self._importer.rename(press.guild_id, int(draft), name, self.bot.now())
        await self.on_preview(press, draft)

    @on_press("draft_language")
    async def on_language(self, press: Press, draft: str) -> None:
        language = press.values[0]
        await self._importer.set_language(press.guild_id, int(draft), language, self.bot.now())
        await self.on_preview(press, draft)

    @on_press("discard")
    async def on_discard(self, press: Press, draft: str) -> None:
        await self._importer.discard(press.guild_id, int(draft), self.bot.now())
        await press.update(tr("Import discarded. Nothing was saved."))


async def _download(file: discord.Attachment) -> bytes:
    if file.size > MAX_FILE_BYTES:
        raise Refusal(
            "too_big",
            tr(
                "That file is over {most} MB. Split it into smaller packs.",
                most=MAX_FILE_BYTES >> 20,
            ),
        )
    try:
        return await file.read()
    except (discord.HTTPException, aiohttp.ClientError, TimeoutError) as error:
        raise Refusal(
            "no_file", tr("I couldn't fetch that file from Discord. Please attach it again.")
        ) from error


def _clash_screen(to: Controls, preview: Preview, pack: Pack, shared: int) -> Screen:
    draft = preview.draft
    text = lines(
        "### " + tr("You already have “{pack}”", pack=safe(pack.name)),
        trn("It has {count:,} question.", "It has {count:,} questions.", pack.size),
        f"- {_merging(draft.size - shared, shared)}",
        f"- {_replacing(draft.size, pack.size - shared)}",
        "- " + tr("**Keep both** saves the file as a new pack, with a number after its name."),
    )
    return Screen(
        box(text, colour=WARNING),
        row(
            to.button(tr("Merge"), "save_into", draft.edition, pack.ref, "merge", style=BLUE),
            to.button(tr("Replace"), "save_into", draft.edition, pack.ref, "replace", style=RED),
            to.button(tr("Keep both"), "save", draft.edition, "both"),
            to.button(tr("Back"), "preview", draft.edition),
        ),
    )


def _merging(new: int, shared: int) -> str:
    if shared:
        return trn(
            "**Merge** adds {count:,} new question and updates the {shared:,} that both have.",
            "**Merge** adds {count:,} new questions and updates the {shared:,} that both have.",
            new,
            shared=shared,
        )
    return trn(
        "**Merge** adds {count:,} new question.", "**Merge** adds {count:,} new questions.", new
    )


def _replacing(kept: int, lost: int) -> str:
    if lost > 0:
        return tr(
            "**Replace** keeps only the file's {kept:,}, and deletes the other {lost:,}.",
            kept=kept,
            lost=lost,
        )
    return tr("**Replace** keeps only the file's {kept:,}.", kept=kept)


def _saved_screen(to: Controls, done: str, pack: Pack) -> Screen:
    text = lines(
        "✅ " + tr(done, pack=title(pack), questions=questions(pack.size)),
        tr("To play it, run `/feud start` and choose it under `pack`.")
        if pack.enabled
        else tr("It is disabled. `/packs enable` lets people play it."),
    )
    return Screen(box(text, colour=COLOUR), row(to.button(tr("Show pack"), "pack", pack.ref, 0)))
