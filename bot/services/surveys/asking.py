"""Opening a survey, and changing it while it is open."""

import re
import secrets

from bot.games.play import Refusal
from bot.language import ENGLISH
from bot.packs import MAX_NAME_LENGTH
from bot.packs.languages import base
from bot.packs.text import clean, question_key
from bot.services.library import shelf
from bot.services.library.dealer import Dealer
from bot.services.surveys.duration import DAY, LONGEST_DAYS, seconds_in
from bot.storage import surveys as stored
from bot.storage.database import Database, Reader
from bot.storage.surveys import Stage, Survey

MAX_QUESTIONS = 10
MAX_QUESTION_LENGTH = 140  # what a form can show above a field
MAX_OPEN = 5
MAX_UNFINISHED = 20

_BULLET = re.compile(r"^(?:\d{1,2}[.)]|[-*•]) ")


async def get(db: Reader, guild_id: int, survey_id: int) -> Survey:
    survey = await stored.find(db, guild_id, survey_id)
    if survey is None or survey.finished:
        raise Refusal("surveys.no_survey")
    return survey


async def get_open(db: Reader, guild_id: int, survey_id: int, now: float) -> Survey:
    survey = await get(db, guild_id, survey_id)
    if not survey.is_open(now):
        raise Refusal("surveys.survey_closed")
    return survey


async def check_room(db: Reader, guild_id: int, now: float) -> None:
    surveys = [each for each in await stored.unfinished(db, guild_id) if not each.daily]
    if sum(survey.is_open(now) for survey in surveys) >= MAX_OPEN:
        raise Refusal("surveys.too_many_open", most=MAX_OPEN)
    if len(surveys) >= MAX_UNFINISHED:
        raise Refusal("surveys.too_many_surveys", most=MAX_UNFINISHED)


async def draw(
    db: Reader, guild_id: int, count: int, pack: str | None, language: str = ENGLISH
) -> list[str]:
    """Questions from the packs, those that the server hasn't played first."""
    if pack and not (await shelf.by_name(db, guild_id, pack)).enabled:
        raise Refusal("surveys.pack_disabled")
    drawn = await Dealer(db).spares(
        guild_id, 3 * count, pack=pack, by_admin=True, language=language, seed=secrets.token_hex()
    )
    return [each.text for each in drawn if len(each.text) <= MAX_QUESTION_LENGTH][:count]


def read_questions(typed: str) -> list[str]:
    texts = [text for line in typed.splitlines() if (text := _BULLET.sub("", clean(line)))]
    if not 1 <= len(texts) <= MAX_QUESTIONS:
        raise Refusal("surveys.question_count", most=MAX_QUESTIONS, given=len(texts))
    keys = [question_key(text) for text in texts]
    for number, (text, key) in enumerate(zip(texts, keys, strict=True), 1):
        if len(text) > MAX_QUESTION_LENGTH:
            raise Refusal(
                "surveys.question_length", number=number, length=len(text), most=MAX_QUESTION_LENGTH
            )
        if (first := keys.index(key) + 1) != number:
            raise Refusal("surveys.question_repeated", number=number, first=first)
    return texts


async def create(
    db: Database,
    guild_id: int,
    name: str,
    questions: str,
    open_for: str,
    now: float,
    language: str = ENGLISH,
) -> Survey:
    """From what the admin typed: a question a line, and a time such as "3 days"."""
    name, texts, seconds = clean(name), read_questions(questions), seconds_in(open_for)
    if not 0 < len(name) <= MAX_NAME_LENGTH:
        raise Refusal("surveys.bad_name", most=MAX_NAME_LENGTH)
    async with db.transaction() as tx:
        await check_room(tx, guild_id, now)
        if named(await stored.unfinished(tx, guild_id), name):
            raise Refusal("surveys.name_taken")
        survey_id = await stored.add(
            tx, guild_id, name, texts, now, now + seconds, language=base(language)
        )
        return await get(tx, guild_id, survey_id)


def named(surveys: list[Survey], name: str) -> Survey | None:
    return next((each for each in surveys if question_key(each.name) == question_key(name)), None)


async def reschedule(db: Database, guild_id: int, survey_id: int, time: str, now: float) -> None:
    closes_at = now + seconds_in(time)
    async with db.transaction() as tx:
        survey = await get_open(tx, guild_id, survey_id, now)
        latest = survey.opened_at + LONGEST_DAYS * DAY
        if closes_at > latest:
            raise Refusal("surveys.bad_time.late", days=LONGEST_DAYS, latest=int(latest))
        await stored.change(tx, survey.id, closes_at=closes_at)


async def stop_asking(db: Database, guild_id: int, survey_id: int, now: float) -> None:
    """No more responses. `Closer` does the rest."""
    async with db.transaction() as tx:
        survey = await stored.find(tx, guild_id, survey_id)
        if survey and survey.stage is Stage.OPEN:
            closes_at = min(now, survey.closes_at)
            await stored.change(tx, survey.id, stage=Stage.CLOSING, closes_at=closes_at)
