"""The list of packs, and one pack."""

import re
from functools import partial

from bot.language import tr, trc, trn
from bot.packs import MAX_NAME_LENGTH
from bot.packs.languages import base
from bot.services.library import browsing, editing, shelf
from bot.services.library.browsing import Format
from bot.services.library.shelf import Pack
from bot.storage.library import appeals
from cogs.common.presses.press import Press
from cogs.common.presses.router import on_press
from cogs.common.screens.controls import Controls
from cogs.common.screens.forms import form, text_field
from cogs.common.screens.pages import Page
from cogs.common.screens.screen import (
    BLUE,
    RED,
    Part,
    Screen,
    Upload,
    box,
    divider,
    download,
    lines,
    option,
    row,
)
from cogs.common.screens.text import safe
from cogs.packs.languages import language_menu, language_name
from cogs.packs.panel import COLOUR, WARNING, PacksPanel, credit_line, questions, title

PACKS_A_PAGE = 10
QUESTIONS_A_PAGE = 6


class ShelfPanel(PacksPanel):
    async def show_list(self, press: Press, number: int = 0, news: str = "") -> None:
        ours, to = press.server_language, press.controls
        packs = shelf.ours_first(await shelf.all_packs(self.db, press.guild_id), ours)
        page = Page.of(number, len(packs), PACKS_A_PAGE)
        here = list(page.cut(packs))
        seen = await browsing.seen_counts(self.db, press.guild_id, here)
        waiting = len(await appeals.waiting(self.db, press.guild_id))
        enabled = [pack for pack in packs if pack.is_on_in(ours)]
        head = lines(
            "### " + tr("Survey packs"),
            trn(
                "{enabled} of {packs} enabled, with {count:,} question to play.",
                "{enabled} of {packs} enabled, with {count:,} questions to play.",
                sum(pack.size for pack in enabled),
                enabled=len(enabled),
                packs=len(packs),
            ),
        )
        entries = (
            f"{_sign(pack, ours)} {title(pack)}\n-# {_facts(pack, seen[pack.ref], ours)}"
            for pack in here
        )
        choices = (option(pack.name, pack.ref) for pack in here)
        foot = lines(page.caption, "-# " + tr("Add your own with `/packs import` or `/packs add`."))
        review = trn("Review {count:,} appeal", "Review {count:,} appeals", waiting)
        await press.update(
            Screen(
                news,
                box(head, divider(), lines(*entries), divider(), foot, colour=COLOUR),
                to.menu(tr("Open a pack"), choices, "pick"),
                page.turners(partial(to.id, "list")),
                _box_switches(to, packs, page),
                row(to.button(review, "review", 0, style=BLUE)) if waiting else None,
            )
        )

    async def show(self, press: Press, pack: Pack, number: int = 0, news: str = "") -> None:
        """Questions without their answers, so that an admin can look and still play."""
        page = Page.of(number, pack.size, QUESTIONS_A_PAGE)
        here = await browsing.page(self.db, pack, page.start, QUESTIONS_A_PAGE)
        numbered = list(enumerate(here, page.start + 1))
        seen = await browsing.seen_counts(self.db, press.guild_id, [pack])
        head = lines(
            f"### {safe(pack.name)}",
            _facts(pack, seen[pack.ref], press.server_language),
            pack.credit and credit_line(safe(pack.credit)),
        )
        body = lines(*(f"**{n}.** {safe(each.text, 140)}" for n, each in numbered), page.caption)
        choices = [option(f"{n}. {each.text}", each.id) for n, each in numbered]
        to = press.controls.about(pack.ref)
        await press.update(
            Screen(
                news,
                box(head, divider(), body, colour=COLOUR),
                to.menu(tr("Open a question"), choices, "open", page.number),
                page.turners(partial(to.id, "pack")),
                *_controls(press, pack, page),
            )
        )

    async def _pack(self, press: Press, ref: str) -> Pack:
        return await shelf.by_ref(self.db, press.guild_id, ref)

    @on_press("list")
    async def on_list(self, press: Press, number: str) -> None:
        await self.show_list(press, int(number))

    @on_press("pick")
    async def on_pick(self, press: Press) -> None:
        await self.on_pack(press, press.values[0], "0")

    @on_press("pack")
    async def on_pack(self, press: Press, ref: str, number: str) -> None:
        await self.show(press, await self._pack(press, ref), int(number))

    @on_press("switch")
    async def on_switch(self, press: Press, ref: str, enabled: str, number: str) -> None:
        pack = await editing.set_enabled(
            self.db, press.guild_id, ref, enabled == "1", press.server_language
        )
        await self.show(press, pack, int(number), await self.switched(press, pack))

    @on_press("reserve")
    async def on_reserve(self, press: Press, ref: str, reserved: str, number: str) -> None:
        pack = await editing.set_reserved(self.db, press.guild_id, ref, reserved == "1")
        await self.show(press, pack, int(number), reserved_news(pack))

    @on_press("language")
    async def on_language(self, press: Press, ref: str, number: str) -> None:
        pack = await editing.set_language(self.db, press.guild_id, ref, press.values[0])
        news = tr("✅ New games will judge its guesses in that language.")
        await self.show(press, pack, int(number), news)

    @on_press("box")
    async def on_box(self, press: Press, enabled: str, number: str) -> None:
        await editing.set_box_enabled(self.db, press.guild_id, enabled == "1")
        news = (
            "✅ " + tr("Every built-in pack is enabled.")
            if enabled == "1"
            else "🚫 "
            + tr("Every built-in pack is disabled. Feud needs one enabled pack to start.")
        )
        await self.show_list(press, int(number), news)

    async def switched(self, press: Press, pack: Pack) -> str:
        if pack.enabled and pack.reserved:
            return "🔒 " + tr(
                "{pack} is enabled, and still reserved for admins to start.", pack=title(pack)
            )
        if pack.enabled:
            return "✅ " + tr(
                "{pack} is enabled: its questions can come up in any game.", pack=title(pack)
            )
        packs = await shelf.all_packs(self.db, press.guild_id)
        left = any(each.is_on_in(press.server_language) for each in packs)
        return lines(
            "🚫 " + tr("{pack} is disabled: no new game will use it.", pack=title(pack)),
            None if left else tr("That was the last enabled pack, so Feud can't start for now."),
        )

    @on_press("rename")
    async def on_rename(self, press: Press, ref: str) -> None:
        name = (await self._pack(press, ref)).name
        field = text_field("name", tr("Name"), value=name, longest=MAX_NAME_LENGTH)
        await press.form(form(press.controls.id("renamed", ref), tr("Rename this pack"), field))

    @on_press("renamed")
    async def on_renamed(self, press: Press, ref: str) -> None:
        pack = await editing.rename(self.db, press.guild_id, ref, press.fields["name"])
        await self.show(press, pack, news="✅ " + tr("Renamed."))

    @on_press("delete")
    async def on_delete(self, press: Press, ref: str) -> None:
        pack, to = await self._pack(press, ref), press.controls
        text = lines(
            "### " + tr("Delete {pack}?", pack=safe(pack.name)),
            trn(
                "Its {count:,} question and any learned aliases go for good.",
                "Its {count:,} questions and any learned aliases go for good.",
                pack.own().size,
            )
            + " "
            + tr("Games under way carry on."),
        )
        buttons = row(
            to.button(tr("Delete"), "deleted", ref, style=RED),
            to.button(tr("Export first"), "export", ref),
            to.button(tr("Cancel"), "pack", ref, 0),
        )
        await press.update(Screen(box(text, colour=WARNING), buttons))

    @on_press("deleted")
    async def on_deleted(self, press: Press, ref: str) -> None:
        pack = await editing.delete(self.db, press.guild_id, ref)
        await self.show_list(press, news="🗑️ " + tr("Deleted {pack}.", pack=title(pack)))

    @on_press("export")
    async def on_export(self, press: Press, ref: str) -> None:
        await self.export(press, await self._pack(press, ref), "csv")

    async def export(self, press: Press, pack: Pack, kind: Format) -> None:
        await press.take_heavy_turn()
        limit = press.interaction.filesize_limit
        files = await browsing.export(self.db, press.guild_id, pack, kind, limit)
        stem = re.sub(r"[^a-z0-9]+", "-", pack.name.lower()).strip("-") or "pack"
        for number, content in enumerate(files, 1):
            if len(files) == 1:
                upload = Upload(f"{stem}.{kind}", content)
                text = tr(
                    "{pack}: {questions}, with answers and aliases.",
                    pack=title(pack),
                    questions=questions(pack.size),
                )
            else:
                upload = Upload(f"{stem}-{number}.{kind}", content)
                text = tr(
                    "{pack}, part {part} of {parts}: it is too big for one file. To put it back"
                    " together, import the parts in order and choose Merge.",
                    pack=title(pack),
                    part=number,
                    parts=len(files),
                )
            await press.reply(Screen(text, download(upload)))


def reserved_news(pack: Pack) -> str:
    return lines(
        "🔒 "
        + tr(
            "{pack} is reserved: it is played only when an admin starts a game on it.",
            pack=title(pack),
        )
        if pack.reserved
        else "✅ " + tr("{pack} is no longer reserved: anyone can play it.", pack=title(pack)),
        None if pack.enabled else tr("It is disabled too, so `/packs enable` it before the game."),
    )


def _sign(pack: Pack, ours: str) -> str:
    if pack.enabled and not pack.is_on_in(ours):
        return "🌐"
    return "🚫" if not pack.enabled else "🔒" if pack.reserved else "✅"


def _facts(pack: Pack, seen: int, ours: str) -> str:
    facts = (
        questions(pack.size),
        trn("{count:,} seen", "{count:,} seen", seen),
        "" if pack.language == base(ours) else language_name(pack.language),
        trc("a pack", "built in") if pack.built_in else "",
        tr("needs an American background") if pack.american else "",
        trc("a pack", "reserved") if pack.reserved else "",
        "" if pack.enabled else trc("a pack", "disabled"),
        tr("played only when named") if pack.enabled and not pack.is_on_in(ours) else "",
    )
    return " · ".join(filter(None, facts))


def _box_switches(to: Controls, packs: list[Pack], page: Page) -> Part | None:
    enabled = [pack.enabled for pack in packs if pack.built_in]
    return row(
        to.button(tr("Disable built-ins"), "box", 0, page.number) if any(enabled) else None,
        None if all(enabled) else to.button(tr("Enable built-ins"), "box", 1, page.number),
    )


def _controls(press: Press, pack: Pack, page: Page) -> list[Part | None]:
    """Three to a row, which is what a phone holds."""
    on, to = pack.is_on_in(press.server_language), press.controls
    label = tr("Disable") if on else tr("Enable")
    for_any = row(
        to.button(label, "switch", pack.ref, int(not on), page.number),
        to.button(tr("Export"), "export", pack.ref),
        to.button(tr("All packs"), "list", 0),
    )
    if pack.built_in:
        return [for_any]
    for_own = row(
        to.button(tr("Add question"), "add", pack.ref, style=BLUE),
        to.button(tr("Rename"), "rename", pack.ref),
        to.button(tr("Delete…"), "delete", pack.ref),
    )
    label = tr("Unreserve") if pack.reserved else tr("Reserve for a game night")
    reserve = to.button(label, "reserve", pack.ref, int(not pack.reserved), page.number)
    language = language_menu(to, pack.language, "language", pack.ref, page.number)
    return [for_own, for_any, row(reserve), language]
