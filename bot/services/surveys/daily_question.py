"""The question that is asked after the daily Feud (P7). It is a survey with no public message."""

import logging
import secrets
from collections.abc import Callable

from msgspec import Struct

from bot.games.feud.survey import Question
from bot.games.play import Refusal
from bot.language import speaking, tr
from bot.packs import MAX_NAME_LENGTH
from bot.services.library.dealer import Dealer
from bot.services.surveys import asking, our_answers, review
from bot.services.surveys.duration import DAY
from bot.storage import server_settings
from bot.storage import surveys as stored
from bot.storage.database import Database, Reader
from bot.storage.surveys import Survey

log = logging.getLogger(__name__)

OPEN_DAYS = 7
MOST_WAITING = 5  # with asking.MAX_UNFINISHED, as many as one menu can list
_CANDIDATES = 20


class Asked(Struct, frozen=True):
    survey_id: int
    question: str
    answered: bool = False


async def unfinished(db: Reader, guild_id: int) -> list[Survey]:
    return [survey for survey in await stored.unfinished(db, guild_id) if survey.daily]


async def to_ask(
    db: Database, guild_id: int, user_id: int, now: float, language: str = "en"
) -> Asked | None:
    """The server's open question. If it has none, the next is opened."""
    if (await server_settings.load(db, guild_id)).daily_survey == "off":
        return None
    survey = await _open_one(db, guild_id, now) or await _open_next(db, guild_id, now, language)
    texts = await stored.questions(db, survey.id) if survey else []
    if not (survey and texts):
        return None
    return Asked(survey.id, texts[0], bool(await stored.response(db, survey.id, user_id)))


async def _open_one(db: Reader, guild_id: int, now: float) -> Survey | None:
    return next((each for each in await unfinished(db, guild_id) if each.is_open(now)), None)


async def _open_next(db: Database, guild_id: int, now: float, language: str) -> Survey | None:
    waiting = await unfinished(db, guild_id)
    if len(waiting) >= MOST_WAITING or not (
        question := await _unasked(db, guild_id, waiting, language)
    ):
        return None
    with speaking(question.language):
        name = tr("Daily: {question}", question=question.text)
    if len(name) > MAX_NAME_LENGTH:
        name = name[: MAX_NAME_LENGTH - 1].rstrip() + "…"
    async with db.transaction() as tx:
        if not await _open_one(tx, guild_id, now):  # unless another member finished just now
            ends = now + OPEN_DAYS * DAY
            await stored.add(
                tx, guild_id, name, [question.text], now, ends, True, question.language
            )
            # It goes to the back of the line, so that games don't suggest the pack's answers.
            await Dealer(tx).mark_seen(tx, guild_id, [question.id])
        return await _open_one(tx, guild_id, now)


async def _unasked(
    db: Reader, guild_id: int, waiting: list[Survey], language: str
) -> Question | None:
    asked = {text for survey in waiting for text in await stored.questions(db, survey.id)}
    seed = secrets.token_hex()
    for question in await Dealer(db).spares(guild_id, _CANDIDATES, language=language, seed=seed):
        fits = len(question.text) <= asking.MAX_QUESTION_LENGTH and question.text not in asked
        if fits and not await our_answers.has(db, guild_id, question.text):
            return question
    return None


async def publish_unread(db: Database, now: float, language_of: Callable[[int], str]) -> None:
    """In the servers that have chosen that. One that can't be published stays for an admin."""
    settings = await server_settings.load_all(db, "daily_survey")
    for survey in await stored.dailies_to_review(db):
        if settings[survey.guild_id].daily_survey == "unread":
            try:
                with speaking(language_of(survey.guild_id)):
                    await review.publish(db, survey.guild_id, survey.id, now)
            except Refusal as refusal:
                log.debug("Survey %d can't be published unread: %s", survey.id, refusal.reason)
