"""What one object in a JSON or YAML tree is: a question, some columns, or a group of questions."""

from bot.packs.branches import NotAnswers, answers_in, is_leaf, is_tally, text_of
from bot.packs.documents import Node, Pairs
from bot.packs.entry import RawAnswer
from bot.packs.names import Role, meaning, role_of
from bot.packs.points import is_number
from bot.packs.text import asks, could_ask, join_aliases, quote
from bot.packs.trivia import not_a_survey

Fields = dict[Role, Node]


def fields_of(pairs: Pairs) -> Fields:
    """The value for each role. Numbered keys such as "Answer 1" are a flat record's business."""
    fields: Fields = {}
    for key, value in pairs:
        role, index = meaning(key)
        free = role not in fields or (role is Role.ANSWERS and is_leaf(fields[role]))
        if free and (index is None or (role is Role.QUESTION and is_leaf(value))):
            fields[role] = value
    return fields


def split(pairs: Pairs) -> list[Pairs]:
    """YAML typed without dashes says `question:` over and over in one mapping."""
    starts = [
        place
        for place, (key, value) in enumerate(pairs)
        if isinstance(value, str) and role_of(key) is Role.QUESTION
    ]
    if len(starts) < 2 or starts[1] == starts[0] + 1 or is_tally(pairs):
        return [pairs]
    first, second = pairs[starts[0]][0], pairs[starts[1]][0]
    if first != second and meaning(second)[1] is None:
        return [pairs]
    return [Pairs(pairs[a:b]) for a, b in zip([0, *starts], [*starts, None], strict=True)]


def question_of(pairs: Pairs, fields: Fields, key: str) -> str | None:
    """The question that an object holds, or is filed under."""
    named = fields.get(Role.QUESTION)
    if isinstance(named, Pairs):  # {"original": …, "normalized": …}
        inner = fields_of(named)
        if Role.ANSWERS in inner or Role.ANSWERS not in fields:
            return None
        named = inner.get(Role.TEXT) or next((value for _, value in named), None)
    if isinstance(named, list):
        return None
    texts = [
        (role_of(name), value) for name, value in pairs if isinstance(value, str) and value.strip()
    ]
    if isinstance(named, str) and not named.isdecimal():
        return named
    titles = [value for role, value in texts if role is Role.TEXT]
    others = [value for role, value in texts if role is Role.UNKNOWN]
    for candidates, test in ((titles, asks), ([*others, key], asks), (titles + others, could_ask)):
        if found := next(filter(test, candidates), None):
            return found
    if isinstance(named, str):
        return named
    return next(iter(titles), key if key and role_of(key) is Role.UNKNOWN else None)


def refuse_quiz(pairs: Pairs, fields: Fields) -> None:
    if Role.QUESTION not in fields:
        return
    if Role.QUIZ in fields and not any(a.points for a in unpack(fields.get(Role.ANSWERS))):
        name = next(key for key, _ in pairs if role_of(key) is Role.QUIZ)
        raise not_a_survey(f"its questions have {quote(name)}")
    options = fields.get(Role.ANSWERS)
    has_key = isinstance(fields.get(Role.ANSWER), str) and not is_leaf(options)
    if has_key and not any(answer.points for answer in unpack(options)):
        raise not_a_survey("its questions have a set of options and one right answer")


def unpack(node: Node) -> list[RawAnswer]:
    return answers_or_none(node) or []


def answers_or_none(node: Node) -> list[RawAnswer] | None:
    try:
        return answers_in(node)
    except NotAnswers:
        return None


def unnamed_answers(pairs: Pairs) -> Node:
    """The answers in a question's object, under an unknown name or loose beside the question."""
    lists = [
        value
        for key, value in pairs
        if not is_leaf(value) and role_of(key) is not Role.ASIDE and len(unpack(value)) > 1
    ]
    if lists:
        return lists[0] if len(lists) == 1 else None
    beside = Pairs(pair for pair in pairs if role_of(pair[0]) in (Role.UNKNOWN, Role.NUMBER))
    return beside if len(beside) > 1 and is_tally(beside) else None


def holds_questions(node: Node) -> bool:
    """Is this a group of questions, or one question's object, and so not a list of answers?"""
    if isinstance(node, list):
        return any(isinstance(item, Pairs) and _is_or_holds(item, True) for item in node[:2])
    return isinstance(node, Pairs) and _is_or_holds(node, False)


def _is_or_holds(pairs: Pairs, listed: bool) -> bool:
    if is_tally(pairs) or any(key == "clusters" for key, _ in pairs):
        return False
    for key, value in pairs[:12]:
        role = role_of(key)
        if role is Role.QUESTION and not (isinstance(value, str) and value.isdecimal()):
            return True
        if not isinstance(value, (list, Pairs)):
            if role is Role.ANSWERS and not listed and not is_number(text_of(value)):
                return True
        elif role is Role.ANSWERS:
            if not listed or not (isinstance(value, list) and all(map(is_leaf, value))):
                return True
        elif (role is Role.UNKNOWN or role is Role.NUMBER) and not _is_one_answer(value):
            return True
    return False


def _is_one_answer(node: list[Node] | Pairs) -> bool:
    """Is it what an answer's key may lead to: {"points": 34} or [34, "bbq"]?"""
    if isinstance(node, Pairs):
        roles = {role_of(key) for key, _ in node}
        known = Role.POINTS in roles or (Role.ANSWER in roles and not is_tally(node))
        return known and Role.QUESTION not in roles and (len(node) < 3 or not is_tally(node))
    numbers = [isinstance(item, str) and is_number(item) for item in node]
    return any(numbers[:2]) and not any(numbers[2:])


def from_columns(pairs: Pairs, questions: Node) -> list[Node]:
    """Objects made of a table kept by column, as pandas saves one; empty if this is not one."""

    def column(node: Node) -> list[Node]:
        if isinstance(node, Pairs):
            return [value for _, value in node] if all(k.isdecimal() for k, _ in node) else []
        return node if isinstance(node, list) else []

    texts = column(questions)
    if not texts or not all(isinstance(text, str) for text in texts):
        return []
    columns = {key: cells for key, value in pairs if len(cells := column(value)) == len(texts)}
    if len(columns) < 2:
        return []
    return [Pairs(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]


def as_cell(node: Node) -> str:
    if isinstance(node, list):
        return join_aliases([text_of(item) for item in node if is_leaf(item)])
    return "" if isinstance(node, Pairs) else text_of(node).strip()
