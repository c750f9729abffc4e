"""How the judge learns: a player appeals a ruling, and an admin makes it an alias or a block."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from bot.games.feud.survey import MAX_ALIASES, MAX_ANSWER_LENGTH, Answer, Question
from bot.games.play import Refusal
from bot.services.library.shelf import find_questions
from bot.storage.database import Database, Reader, Transaction
from bot.storage.library import appeals as stored
from bot.storage.library.appeals import Appeal, Learned
from bot.storage.library.keys import fold

MAX_WAITING = 500
MAX_WAITING_EACH = 25
MAX_WAITING_FROM_CROWDS = 100


class Lesson(NamedTuple):
    """A learned alias or a block, with the answer that it is about."""

    id: int
    alias: str
    answer: str
    question: str
    blocked: bool = False


def _answer(question: Question | None, answer_id: str) -> Answer | None:
    answers = question.answers if question else ()
    return next((answer for answer in answers if answer.id == answer_id), None)


def _owner(question: Question, wording: str) -> Answer | None:
    """The answer that has this very wording already."""
    folded = fold(wording)
    return next((a for a in question.answers if folded in map(fold, (a.text, *a.aliases))), None)


def teach(questions: Iterable[Question], learned: Iterable[Learned]) -> list[Question]:
    """The questions with their learned aliases. What a pack says itself comes first."""
    lessons = defaultdict(list)
    for each in learned:
        if not each.blocked:
            lessons[each.question_id].append(each)
    return [_taught(q, lessons[q.id]) if q.id in lessons else q for q in questions]


def _taught(question: Question, learned: list[Learned]) -> Question:
    new = [each for each in learned if not _owner(question, each.alias)]
    answers = (
        replace(a, aliases=(*a.aliases, *(each.alias for each in new if each.answer_id == a.id)))
        for a in question.answers
    )
    return replace(question, answers=tuple(answers))


async def with_learned(db: Reader, guild_id: int, questions: list[Question]) -> list[Question]:
    return teach(questions, await stored.learned(db, guild_id, (q.id for q in questions)))


async def file_appeal(
    db: Database,
    guild_id: int,
    user_id: int,
    question: Question,
    answer_id: str,
    guess: str,
    *,
    against: bool = False,
) -> None:
    """Tell the admins that a guess should have counted as an answer or, if `against`, should not.

    `user_id` is whoever typed the guess, so that it goes with the rest of their data. Filing it
    twice does no harm.
    """
    guess = " ".join(guess.split())
    if not 0 < len(guess) <= MAX_ANSWER_LENGTH:
        raise Refusal("feud.bad_guess", most=MAX_ANSWER_LENGTH)
    async with db.transaction() as tx:
        current = (await find_questions(tx, guild_id, [question.id])).get(question.id)
        answer = _answer(question, answer_id)
        if answer is None or _answer(current, answer_id) is None:
            raise Refusal("feud.gone.appeal")
        await stored.add(tx, guild_id, user_id, question, answer, guess, against=against)
        # Counted afterwards, so that a repeat passes. A refusal rolls the appeal back.
        everyone, theirs = await stored.counts(tx, guild_id, user_id)
        if theirs > MAX_WAITING_EACH:
            raise Refusal("feud.too_many_appeals.member")
        if everyone > MAX_WAITING:
            raise Refusal("feud.too_many_appeals.server")


async def file_crowd_misses(
    tx: Transaction, guild_id: int, question: Question, misses: Mapping[str, int]
) -> None:
    """Put misses before the admins, each with how many people typed it, and nobody's id.

    It never refuses: what is too long, already decided, or past the queue's room is left out.
    """
    if not misses or not await find_questions(tx, guild_id, [question.id]):
        return
    decided = {fold(each.alias) for each in await stored.learned(tx, guild_id, [question.id])}
    everyone, crowds = await stored.counts(tx, guild_id, stored.CROWD)
    room = max(0, min(MAX_WAITING - everyone, MAX_WAITING_FROM_CROWDS - crowds))
    fit = [g for g in misses if fold(g) and len(g) <= MAX_ANSWER_LENGTH and fold(g) not in decided]
    for guess in sorted(fit, key=lambda guess: -misses[guess])[:room]:
        await stored.add(tx, guild_id, stored.CROWD, question, None, guess, people=misses[guess])


async def answers_for(db: Reader, guild_id: int, appeal: Appeal) -> tuple[Answer, ...]:
    """What a crowd's miss could be accepted as."""
    found = await find_questions(db, guild_id, [appeal.question_id])
    return found[appeal.question_id].answers if found else ()


async def _waiting(db: Reader, guild_id: int, appeal_id: int) -> Appeal:
    for appeal in await stored.waiting(db, guild_id):
        if appeal.id == appeal_id:
            return appeal
    raise Refusal("feud.decided")


async def accept(db: Database, guild_id: int, appeal_id: int, answer_id: str = "") -> Appeal:
    """The guess now counts as that answer in this server, or never does, in games under way too.

    A crowd's miss names no answer, so it takes `answer_id`.
    """
    async with db.transaction() as tx:
        appeal = await _waiting(tx, guild_id, appeal_id)
        found = await find_questions(tx, guild_id, [appeal.question_id])
        question = found.get(appeal.question_id)
        answer = _answer(question, appeal.answer_id or answer_id)
        if question is None or answer is None:
            raise Refusal("feud.gone.review")
        await stored.close(tx, guild_id, appeal)
        appeal = appeal._replace(answer_id=answer.id, answer=answer.text)
        if not appeal.against:
            await _learn_alias(tx, guild_id, question, appeal)
        elif fold(appeal.guess) == fold(answer.text):
            raise Refusal("feud.taken.own_wording")
        else:
            await stored.learn(tx, guild_id, appeal)
    return appeal


async def _learn_alias(tx: Transaction, guild_id: int, question: Question, appeal: Appeal) -> None:
    owner = _owner(question, appeal.guess)
    if owner is not None and owner.id != appeal.answer_id:
        raise Refusal("feud.taken")
    await stored.learn(tx, guild_id, appeal)  # even the pack's own alias, which may be blocked
    (taught,) = await with_learned(tx, guild_id, [question])
    answer = _answer(taught, appeal.answer_id)
    if answer and len(answer.aliases) > MAX_ALIASES:
        raise Refusal("feud.full.aliases", most=MAX_ALIASES)


async def reject(db: Database, guild_id: int, appeal_id: int) -> Appeal:
    async with db.transaction() as tx:
        appeal = await _waiting(tx, guild_id, appeal_id)
        await stored.close(tx, guild_id, appeal)
    return appeal


async def lessons(db: Reader, guild_id: int) -> list[Lesson]:
    """What the server has taught the judge, newest first."""
    learned = await stored.learned(db, guild_id)
    found = await find_questions(db, guild_id, {each.question_id for each in learned})
    return [
        Lesson(each.id, each.alias, answer.text, found[each.question_id].text, bool(each.blocked))
        for each in reversed(learned)
        if (answer := _answer(found.get(each.question_id), each.answer_id))
    ]
