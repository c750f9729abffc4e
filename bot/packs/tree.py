"""Finding the questions in a JSON or YAML tree, however they are wrapped."""

from functools import lru_cache

from bot.packs import records
from bot.packs.branches import (
    NotAnswers,
    answers_in,
    is_leaf,
    is_tally,
    plain_objects,
    side_by_side,
    text_of,
)
from bot.packs.columns import Layout, layout_of
from bot.packs.documents import Node, Pairs, too_deep
from bot.packs.draft import Draft
from bot.packs.entry import Entry, RawAnswer, gather
from bot.packs.names import Role, role_of
from bot.packs.points import is_number
from bot.packs.reading import MAX_DEPTH, MAX_ENTRIES, MAX_ROWS, too_much
from bot.packs.sheet import MAX_COLUMNS, Row, Sheet, trimmed
from bot.packs.table import entry_of, read_table, settle
from bot.packs.text import asks, could_ask, quote


def read_tree(roots: list[tuple[int, Node]], draft: Draft) -> None:
    """Read each root. Where there are several with line numbers, messages give the line."""
    walk = _Walk(draft)
    if len(roots) > 1 and all(isinstance(root, list) and _is_row(root) for _, root in roots):
        roots = [(0, [root for _, root in roots])]
    for line, root in roots:
        walk.line = line if len(roots) > 1 else 0
        before = walk.found, draft.name, draft.credit
        walk.visit(root, "", 0)
        if walk.line and before == (walk.found, draft.name, draft.credit):
            draft.warn(f"Line {line}: passed over, as no question was found there.")
    walk.flush()


def _source(fields: records.Fields) -> str:
    source = fields.get(Role.SOURCE)
    return source if isinstance(source, str) else ""


def _is_row(items: list[Node]) -> bool:
    return len(items) <= MAX_COLUMNS and all(map(is_leaf, items))


@lru_cache(maxsize=64)
def _flat_layout(keys: tuple[str, ...]) -> Layout | None:
    return layout_of(keys) if len(keys) <= MAX_COLUMNS else None


class _Walk:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.line = 0
        self.found = 0
        self._visited = 0
        self._single_answers: list[Entry] = []

    def visit(self, node: Node, key: str, depth: int) -> None:
        self._visited += 1
        if self._visited > MAX_ROWS:
            raise too_much("entries", MAX_ROWS)
        if isinstance(node, Pairs) and len(node) > MAX_ENTRIES:
            raise too_much("keys in one object", MAX_ENTRIES)
        if depth > MAX_DEPTH:
            raise too_deep()
        if isinstance(node, list):
            self._list(node, key, depth)
        elif isinstance(node, Pairs):
            for record in records.split(node):
                if is_tally(record) or not self._record(record, key):
                    self._container(record, depth)

    def flush(self) -> None:
        for entry in gather(self._single_answers):
            self.draft.add(settle(entry))
        self._single_answers = []

    def _where(self) -> str:
        self.found += 1
        return f"Line {self.line}" if self.line else f"Question {self.found}"

    def _add(self, text: str, answers: list[RawAnswer], source: str = "") -> None:
        self.flush()
        self.draft.add(Entry(self._where(), text, answers, source))

    def _list(self, items: list[Node], key: str, depth: int) -> None:
        if items and all(isinstance(item, list) and _is_row(item) for item in items):
            self._table(items)
            return
        if len(items) > 1 and isinstance(items[0], str) and could_ask(items[0]):
            nested = len(items) == 2 and not is_leaf(items[1])  # ["Name a…", [["Grill", 34]]]
            if not _is_row(items) and self._keyed(items[0], items[1] if nested else items[1:]):
                return
        start, empty = self.found, []
        for place, item in enumerate(items, 1):
            before = self.found
            self.visit(item, "", depth + 1)
            if self.found == before and item:
                empty.append(place)
        for place in empty if self.found > start else ():
            within = f" of {quote(key)}" if key else ""
            self.draft.warn(f"Item {place}{within}: passed over, as no question was found there.")

    def _table(self, items: list[Node]) -> None:
        if len(items) > MAX_ROWS:
            raise too_much("rows", MAX_ROWS)
        rows: list[Row] = [
            (number, cells)
            for number, item in enumerate(items, 1)
            if isinstance(item, list) and (cells := trimmed([text_of(v).strip() for v in item]))
        ]
        self.flush()
        before = self.draft.entries
        read_table(Sheet(rows), self.draft)
        self.found += self.draft.entries - before

    def _container(self, pairs: Pairs, depth: int) -> None:
        # Beside a list of questions' objects, other keys are settings unless worded as questions.
        listed = any(isinstance(v, list) and records.holds_questions(v) for _, v in pairs[:30])
        for key, value in pairs:
            role = role_of(key)
            if isinstance(value, str) and depth == 0:
                self._about(key, role, value)
            elif isinstance(value, Pairs) and depth == 0 and key.lower() in ("meta", "metadata"):
                for name, text in value:
                    self._about(name, role_of(name), text if isinstance(text, str) else "")
            if is_leaf(value) and not (asks(key) or (could_ask(key) and role is Role.UNKNOWN)):
                continue
            if (
                role is Role.ANSWERS
                and records.answers_or_none(value)
                and not records.holds_questions(value)
            ):
                self._add("", records.answers_or_none(value) or [])
            elif (
                role is not Role.UNKNOWN
                or (listed and not asks(key))
                or not self._keyed(key, value)
            ):
                before = self.found
                self.visit(value, key, depth + 1)
                if self.found == before and asks(key):
                    self._unreadable(key)
                elif self.found == before and role is Role.UNKNOWN and " " in key:
                    self.draft.warn(f"{quote(key)}: passed over, as no question was found there.")

    def _about(self, key: str, role: Role, text: str) -> None:
        if role is Role.PACK or key.lower() in ("name", "title"):
            self.draft.name = self.draft.name or text
        elif role is Role.CREDIT:
            self.draft.credit = self.draft.credit or text

    def _keyed(self, key: str, value: Node) -> bool:
        """Read `question: answers`, unless it is a category or a setting."""
        answers = None if records.holds_questions(value) else records.answers_or_none(value)
        if answers is None:
            return False
        pointed = sum(is_number(answer.points) for answer in answers) * 2 > len(answers)
        # Settings are named like_this or likeThis; a question has spaces or a capital.
        if not (could_ask(key) or (pointed and (" " in key or not key[:1].islower()))):
            if pointed and len(answers) > 1:
                self.draft.warn(f"{quote(key)}: passed over, as it does not look like a question.")
            return pointed
        if not pointed and not asks(key) and any(asks(answer.text) for answer in answers):
            return False
        self.flush()
        self.draft.add(Entry(self._where(), key, answers, keyed=True))
        return True

    def _unreadable(self, text: str) -> None:
        self.flush()
        note = "its answers are in a shape that can't be read"
        self.draft.add(Entry(self._where(), text, [], notes=(note,)))

    def _record(self, pairs: Pairs, key: str) -> bool:
        """Read an object that holds one question. False if it is not one."""
        fields = records.fields_of(pairs)
        if Role.QUESTION in fields and (
            columns := records.from_columns(pairs, fields[Role.QUESTION])
        ):
            self._list(columns, key, 0)
            return True
        listed = fields.get(Role.ANSWERS)
        if is_leaf(listed) and not is_leaf(fields.get(Role.ANSWER)):
            listed = fields[Role.ANSWER]
        text = records.question_of(pairs, fields, key if listed else "")
        if text is None:
            return False
        records.refuse_quiz(pairs, fields)
        if is_leaf(listed):
            if self._flat(pairs):
                return True
            if Role.QUESTION not in fields and not asks(text):
                return False
            listed = listed or records.unnamed_answers(pairs)
            if Role.QUESTION not in fields and not listed and records.holds_questions(pairs):
                return False
        if isinstance(listed, list) and (plain := plain_objects(listed)):
            self._add(text, plain, _source(fields))
            return True
        if records.holds_questions(listed):
            return False
        try:
            answers = answers_in(listed)
            points = fields.get(Role.POINTS)
            if isinstance(points, list) and not any(answer.points for answer in answers):
                answers = side_by_side(answers, points)
        except NotAnswers:
            self._unreadable(text)
        else:
            self._add(text, answers, _source(fields))
        return True

    def _flat(self, pairs: Pairs) -> bool:
        """Read an object that is a table's row: {"Question": …, "Answer1": …, "P1": …}."""
        if not (layout := _flat_layout(tuple(key for key, _ in pairs))):
            return False
        nested = [pairs[slot.answer][1] for slot in layout.slots]
        if not all(map(is_leaf, nested)):  # "answer1": {"text": …, "points": …}
            self._add(
                records.as_cell(pairs[layout.question][1]), records.answers_or_none(nested) or []
            )
            return True
        entry = entry_of(
            layout, [records.as_cell(value) for _, value in pairs], self._where(), self.draft
        )
        if len(layout.slots) == 1:
            self._single_answers.append(entry)
        else:
            self.flush()
            self.draft.add(settle(entry))
        return True
