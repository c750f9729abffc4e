"""A survey's one public message."""

import logging
import secrets
from contextlib import suppress

from bot.language import speaking, tr, trn
from bot.storage import surveys as stored
from bot.storage.surveys import Stage, Survey
from cogs.common.client import Tailgate
from cogs.common.screens.controls import custom_id
from cogs.common.screens.screen import BLUE, Screen, box, button, lines, row
from cogs.common.screens.text import safe, when
from cogs.common.wire.failures import FAILURES

log = logging.getLogger(__name__)

COLOUR = 0x3B82F6


def title(survey: Survey) -> str:
    return f"### 📋 {safe(survey.name)}"


def people(count: int) -> str:
    return trn("{count:,} person", "{count:,} people", count)


def turnout(survey: Survey) -> str:
    if survey.samples:
        return tr(
            "{people}, and {samples} sample responses (model-written)",
            people=people(survey.respondents - survey.samples),
            samples=survey.samples,
        )
    return people(survey.respondents)


def closing_time(survey: Survey) -> str:
    return f"<t:{round(survey.closes_at)}:f> ({when(survey.closes_at)})"


def progress(survey: Survey) -> str:
    return lines(
        tr("**Answered so far:** {people}", people=turnout(survey)),
        tr("**Closes:** {when}", when=closing_time(survey)),
    )


def notice(survey: Survey, questions: int) -> Screen:
    take = None
    if survey.stage is Stage.OPEN:
        text = lines(
            trn(
                "Answer {count} quick question, and we'll play Feud on what this server says.",
                "Answer {count} quick questions, and we'll play Feud on what this server says.",
                questions,
            ),
            progress(survey),
            "-# "
            + tr(
                "Nobody, admins included, can see who said what. You can change your answers "
                "until it closes."
            ),
        )
        take = button(tr("Take the survey"), custom_id("survey:take", survey.id, 0), BLUE)
    elif survey.stage is Stage.DISCARDED:
        text = tr("This survey was called off, and its answers have been deleted.")
    else:
        text = lines(
            tr("This survey has closed. **Answered:** {people}", people=turnout(survey)),
            tr("To play it, use `/feud start` with the pack **{pack}**.", pack=safe(survey.name))
            if survey.stage is Stage.PUBLISHED
            else tr("An admin can make it a Feud pack with `/survey review`."),
        )
    return Screen(box(lines(title(survey), text), row(take), colour=COLOUR))


async def draw(bot: Tailgate, survey: Survey) -> Screen:
    with speaking(bot.languages.of_server(survey.guild_id)):
        return notice(survey, len(await stored.questions(bot.db, survey.id)))


async def post(bot: Tailgate, survey: Survey, channel_id: int) -> bool:
    """False if Discord wouldn't have it."""
    try:
        await post_anew(bot, survey, channel_id, secrets.token_hex(8))
    except FAILURES as error:
        log.warning("Couldn't post survey %d: %r", survey.id, error)
        return False
    return True


async def post_anew(bot: Tailgate, survey: Survey, channel_id: int, nonce: str) -> None:
    """Posts the message, in place of any earlier one."""
    message_id = await bot.messenger.post(channel_id, await draw(bot, survey), nonce)
    await stored.change(bot.db, survey.id, channel_id=channel_id, message_id=message_id)
    if survey.channel_id and survey.message_id:
        with suppress(*FAILURES):  # its button still works
            await bot.messenger.delete(survey.channel_id, survey.message_id)
