"""/survey."""

from discord import Interaction, app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

from bot.games.play import Refusal
from bot.language import tr
from bot.services.surveys import asking, daily_question
from bot.services.surveys.closing import Closer
from bot.storage import surveys as stored
from bot.storage.surveys import Stage, Survey
from cogs.common.client import Tailgate
from cogs.common.presses.press import Press
from cogs.common.presses.suggesting import Suggester, matching
from cogs.packs.suggestions import to_suggest
from cogs.surveys.creating import Creating
from cogs.surveys.managing import Managing
from cogs.surveys.redrawing import Notices
from cogs.surveys.reviewing import Reviewing
from cogs.surveys.taking import Taking

ROUND_SECONDS = 60
WHICH = "Which survey, if there are several"

_OPEN, _CLOSED = (Stage.OPEN,), (Stage.CLOSING, Stage.CLOSED)


def _surveys(*stages: Stage) -> Suggester:
    async def suggest(interaction: Interaction[Tailgate], typed: str) -> list[Choice[str]]:
        surveys = await stored.unfinished(interaction.client.db, interaction.guild_id or 0)
        return matching(((it.name, it.name) for it in surveys if it.stage in stages), typed)

    return suggest


async def _packs(interaction: Interaction[Tailgate], typed: str) -> list[Choice[str]]:
    packs = await to_suggest(interaction)
    return matching(((it.name, it.name) for it in packs if it.is_open_to(admin=False)), typed)


@app_commands.default_permissions(manage_guild=True)
class SurveyCog(
    commands.GroupCog, name="survey", description="Ask this server, then play Feud on its answers"
):
    def __init__(self, bot: Tailgate) -> None:
        self._bot = bot
        self._closer, self._notices = Closer(bot.db, bot.judge.mode), Notices(bot)
        self._managing = Managing(bot, self._closer, self._notices)
        self._creating = Creating(bot, self._managing)
        Taking(bot, self._notices)
        Reviewing(bot)
        bot.every(ROUND_SECONDS, self._make_round)

    async def cog_unload(self) -> None:
        self._notices.stop()

    async def _make_round(self) -> None:
        """Closes what is due, and carries on with whatever a restart or a failure cut short."""
        for survey in await stored.to_close(self._bot.db, self._bot.now()):
            await asking.stop_asking(self._bot.db, survey.guild_id, survey.id, self._bot.now())
            self._bot.spawn(self._finish(survey))
        await daily_question.publish_unread(
            self._bot.db, self._bot.now(), self._bot.languages.of_server
        )
        self._notices.refresh()

    async def _finish(self, survey: Survey) -> None:
        if survey.stage is Stage.DISCARDED:
            await self._closer.discard(survey)
        else:
            await self._closer.close(survey, self._bot.now())

    async def _act(
        self, interaction: Interaction, verb: str, name: str | None, stages: tuple[Stage, ...]
    ) -> None:
        """On the survey named, or else the only one that it could be."""
        press = Press.of(interaction)
        surveys = await stored.unfinished(self._bot.db, press.guild_id)
        if name is None:
            surveys = [survey for survey in surveys if survey.stage in stages] or surveys
        elif survey := asking.named(surveys, name):
            surveys = [survey]
        else:
            raise Refusal(
                "no_survey", tr("No survey has that name. `/survey list` shows them all.")
            )
        if len(surveys) == 1:
            await self._managing.act(press, verb, str(surveys[0].id))
        else:
            await self._managing.choose(press, surveys, tr("Which survey?"), verb)

    @app_commands.command(description="Ask this server up to 10 questions")
    @app_commands.describe(
        draw="Start with this many questions from the packs; you can edit them",
        pack="The pack to draw from first",
    )
    @app_commands.autocomplete(pack=_packs)
    async def create(
        self,
        interaction: Interaction,
        draw: Range[int, 1, asking.MAX_QUESTIONS] | None = None,
        pack: str | None = None,
    ) -> None:
        await self._creating.begin(Press.of(interaction), draw, pack)

    @app_commands.command(name="list", description="See and manage this server's surveys")
    async def list_(self, interaction: Interaction) -> None:
        await self._managing.on_list(Press.of(interaction))

    @app_commands.command(description="Close a survey now, and group its answers")
    @app_commands.describe(survey=WHICH)
    @app_commands.autocomplete(survey=_surveys(*_OPEN))
    async def close(self, interaction: Interaction, survey: str | None = None) -> None:
        await self._act(interaction, "close", survey, _OPEN)

    @app_commands.command(description="Tidy a closed survey's answers before publishing")
    @app_commands.describe(survey=WHICH)
    @app_commands.autocomplete(survey=_surveys(*_CLOSED))
    async def review(self, interaction: Interaction, survey: str | None = None) -> None:
        await self._act(interaction, "show", survey, _CLOSED)

    @app_commands.command(
        description="Make a closed survey a Feud pack, without seeing its answers"
    )
    @app_commands.describe(survey=WHICH)
    @app_commands.autocomplete(survey=_surveys(*_CLOSED))
    async def publish(self, interaction: Interaction, survey: str | None = None) -> None:
        await self._act(interaction, "publish", survey, _CLOSED)

    @app_commands.command(description="Call a survey off, and delete its answers")
    @app_commands.describe(survey=WHICH)
    @app_commands.autocomplete(survey=_surveys(*_OPEN, *_CLOSED))
    async def discard(self, interaction: Interaction, survey: str | None = None) -> None:
        await self._act(interaction, "discard", survey, _OPEN + _CLOSED)
