"""/packs."""

from collections.abc import Callable

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

from bot.language import tr
from bot.packs import MAX_NAME_LENGTH, template
from bot.services.library import batches, browsing, editing, shelf
from bot.services.library.browsing import Format
from bot.services.library.shelf import Pack
from bot.storage.library.keys import fold
from cogs.common.client import Tailgate
from cogs.common.presses.press import Press
from cogs.common.presses.suggesting import MOST_CHOICES, Suggester
from cogs.common.screens.screen import Screen, Upload, download, lines
from cogs.common.screens.text import plain
from cogs.packs.importing import ImportPanel
from cogs.packs.panel import title
from cogs.packs.question import QuestionPanel
from cogs.packs.review import ReviewPanel
from cogs.packs.shelf import ShelfPanel, reserved_news
from cogs.packs.suggestions import server_language, to_suggest

SWEEP_SECONDS = 300

Name = Range[str, 1, MAX_NAME_LENGTH]


def _packs_that(fit: Callable[[Pack, str], bool]) -> Suggester:
    """`fit` is given a pack and the server's language."""

    async def suggest(interaction: Interaction[Tailgate], typed: str) -> list[Choice[str]]:
        packs, ours = await to_suggest(interaction), server_language(interaction)
        names = [p.name for p in packs if fit(p, ours) and fold(typed) in fold(p.name)]
        names.sort(key=lambda name: not fold(name).startswith(fold(typed)))
        return [Choice(name=name, value=name) for name in names[:MOST_CHOICES]]

    return suggest


_any_pack = _packs_that(lambda pack, _: True)
_own_pack = _packs_that(lambda pack, _: not pack.built_in)


async def _question(interaction: Interaction[Tailgate], typed: str) -> list[Choice[str]]:
    db = interaction.client.db
    packs = await shelf.all_packs(db, interaction.guild_id or 0)
    pack = shelf.named(packs, interaction.namespace.pack or "")
    found = await browsing.search(db, pack, typed, MOST_CHOICES) if pack else []
    return [Choice(name=plain(question.text, 100), value=question.id) for question in found]


@app_commands.default_permissions(manage_guild=True)
class PacksCog(commands.GroupCog, name="packs", description="This server's Feud questions"):
    def __init__(self, bot: Tailgate) -> None:
        self._db = bot.db
        self._imports, self._shelf = ImportPanel(bot), ShelfPanel(bot)
        self._questions, self._review = QuestionPanel(bot, self._shelf), ReviewPanel(bot)
        bot.every(SWEEP_SECONDS, lambda: batches.sweep(bot.db, bot.now()))

    async def _find(self, interaction: Interaction, name: str) -> tuple[Press, Pack]:
        press = Press.of(interaction)
        return press, await shelf.by_name(self._db, press.guild_id, name)

    @app_commands.command(name="import", description="Add a pack of questions from a file")
    @app_commands.describe(
        file="CSV, TSV, XLSX, JSON, JSON Lines, YAML or plain text",
        name="What to call it. Name one of your packs to merge into it or replace it",
    )
    @app_commands.autocomplete(name=_own_pack)
    async def import_(
        self, interaction: Interaction, file: discord.Attachment, name: Name | None = None
    ) -> None:
        await self._imports.begin(Press.of(interaction), file, name)

    @app_commands.command(description="Get a spreadsheet to fill in with your own questions")
    async def template(self, interaction: Interaction) -> None:
        upload = Upload("template.csv", template())
        text = lines(
            tr(
                "Open this in any spreadsheet and put your questions in place of the "
                "examples, one to a row. Then attach it to `/packs import`."
            ),
            "-# " + tr("Each question needs 2 to 8 answers. Points and aliases are optional."),
        )
        await Press.of(interaction).reply(Screen(text, download(upload)))

    @app_commands.command(name="list", description="See all of this server's packs")
    async def list_(self, interaction: Interaction) -> None:
        await self._shelf.show_list(Press.of(interaction))

    @app_commands.command(description="See a pack's questions, or one question's answers")
    @app_commands.describe(pack="Which pack", question="Type a word or two of it")
    @app_commands.autocomplete(pack=_any_pack, question=_question)
    async def show(self, interaction: Interaction, pack: str, question: str | None = None) -> None:
        press, found = await self._find(interaction, pack)
        if question:
            await self._questions.show(press, found, await browsing.find(self._db, found, question))
        else:
            await self._shelf.show(press, found)

    @app_commands.command(description="Let games use a pack")
    @app_commands.describe(pack="Which pack")
    @app_commands.autocomplete(pack=_packs_that(lambda pack, ours: not pack.is_on_in(ours)))
    async def enable(self, interaction: Interaction, pack: str) -> None:
        await self._switch(interaction, pack, enabled=True)

    @app_commands.command(description="Keep a pack out of games, without deleting it")
    @app_commands.describe(pack="Which pack")
    @app_commands.autocomplete(pack=_packs_that(lambda pack, _: pack.enabled))
    async def disable(self, interaction: Interaction, pack: str) -> None:
        await self._switch(interaction, pack, enabled=False)

    async def _switch(self, interaction: Interaction, name: str, *, enabled: bool) -> None:
        press, pack = await self._find(interaction, name)
        pack = await editing.set_enabled(
            self._db, press.guild_id, pack.ref, enabled, press.server_language
        )
        await press.reply(await self._shelf.switched(press, pack))

    @app_commands.command(description="Save a pack for a game night: only admins can start it")
    @app_commands.describe(pack="Which pack")
    @app_commands.autocomplete(
        pack=_packs_that(lambda pack, _: not (pack.built_in or pack.reserved))
    )
    async def reserve(self, interaction: Interaction, pack: str) -> None:
        await self._reserve(interaction, pack, reserved=True)

    @app_commands.command(description="Let everyone play a reserved pack")
    @app_commands.describe(pack="Which pack")
    @app_commands.autocomplete(pack=_packs_that(lambda pack, _: pack.reserved))
    async def unreserve(self, interaction: Interaction, pack: str) -> None:
        await self._reserve(interaction, pack, reserved=False)

    async def _reserve(self, interaction: Interaction, name: str, *, reserved: bool) -> None:
        press, pack = await self._find(interaction, name)
        pack = await editing.set_reserved(self._db, press.guild_id, pack.ref, reserved)
        await press.reply(reserved_news(pack))

    @app_commands.command(description="Give one of your packs a new name")
    @app_commands.describe(pack="Which pack", name="Its new name")
    @app_commands.autocomplete(pack=_own_pack)
    async def rename(self, interaction: Interaction, pack: str, name: Name) -> None:
        press, old = await self._find(interaction, pack)
        new = await editing.rename(self._db, press.guild_id, old.ref, name)
        await press.reply("✅ " + tr("{old} is now {new}.", old=title(old), new=title(new)))

    @app_commands.command(description="Delete one of your packs. It asks first")
    @app_commands.describe(pack="Which pack")
    @app_commands.autocomplete(pack=_own_pack)
    async def delete(self, interaction: Interaction, pack: str) -> None:
        press, found = await self._find(interaction, pack)
        await self._shelf.on_delete(press, found.ref)

    @app_commands.command(description="Download a pack, to edit it or use it in another server")
    @app_commands.describe(
        pack="Which pack", format="CSV opens in a spreadsheet, and is the default"
    )
    @app_commands.choices(
        format=[Choice(name="CSV", value="csv"), Choice(name="JSON", value="json")]
    )
    @app_commands.autocomplete(pack=_any_pack)
    async def export(self, interaction: Interaction, pack: str, format: str = "csv") -> None:
        kind: Format = "json" if format == "json" else "csv"
        await self._shelf.export(*await self._find(interaction, pack), kind)

    @app_commands.command(description="Type one question into a pack")
    @app_commands.describe(pack="One of your packs, or a name for a new one")
    @app_commands.autocomplete(pack=_own_pack)
    async def add(self, interaction: Interaction, pack: Name) -> None:
        press = Press.of(interaction)
        if found := shelf.named(await shelf.all_packs(self._db, press.guild_id), pack):
            await self._questions.on_add(press, found.ref)
        else:
            await self._questions.start_pack(press, pack)

    @app_commands.command(description="Change a question, its answers or their aliases")
    @app_commands.describe(pack="Which pack", question="Type a word or two of it")
    @app_commands.autocomplete(pack=_own_pack, question=_question)
    async def edit(self, interaction: Interaction, pack: str, question: str) -> None:
        press, found = await self._find(interaction, pack)
        chosen = await browsing.find(self._db, found, question)
        await self._questions.on_edit(press, found.ref, chosen.id)

    @app_commands.command(description="Take one question out of a pack. It asks first")
    @app_commands.describe(pack="Which pack", question="Type a word or two of it")
    @app_commands.autocomplete(pack=_own_pack, question=_question)
    async def remove(self, interaction: Interaction, pack: str, question: str) -> None:
        press, found = await self._find(interaction, pack)
        chosen = await browsing.find(self._db, found, question)
        await self._questions.on_remove(press, found.ref, chosen.id)

    @app_commands.command(description="Clear which questions have been seen, so they come up again")
    @app_commands.describe(pack="Which pack. Leave it out for all of them")
    @app_commands.autocomplete(pack=_any_pack)
    async def reset(self, interaction: Interaction, pack: str | None = None) -> None:
        press = Press.of(interaction)
        found = await shelf.by_name(self._db, press.guild_id, pack) if pack else None
        await editing.clear_seen(self._db, press.guild_id, found.ref if found else None)
        news = (
            tr("All the questions in {pack} count as unseen again.", pack=title(found))
            if found
            else tr("All the questions in every pack count as unseen again.")
        )
        await press.reply(f"✅ {news}")

    @app_commands.command(description="Decide on guesses that players say should have counted")
    async def review(self, interaction: Interaction) -> None:
        await self._review.show(Press.of(interaction))

    @app_commands.command(description="See or remove the aliases that came from accepted appeals")
    async def aliases(self, interaction: Interaction) -> None:
        await self._review.on_lessons(Press.of(interaction))
