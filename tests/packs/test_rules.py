"""The rules for untidy data, which hold in every format."""

import json

import pytest

from bot.packs import PackError, question_key
from tests.packs.boards import FRUIT, boards, read, warnings


def file(*points):
    return json.dumps(
        {FRUIT: [{"text": "ABCDEFGHIJ"[i], "points": p} for i, p in enumerate(points)]}
    )


@pytest.mark.parametrize(
    ("given", "kept", "warning"),
    [
        (["35%", "25.0", " 9 pts"], [35, 25, 9], ""),
        ([120, 80], [120, 80], ""),
        ([300, 150, 50], [60, 30, 10], "total 500, and were scaled"),
        ([100, 100, 100], [34, 33, 33], "scaled"),
        ([5000, 2, 1], [98, 1, 1], "scaled"),
        (["1,200", "600", "200"], [60, 30, 10], "read as 1200"),
        (["1.200", "600", "200"], [60, 30, 10], "read as 1200"),
        (["33.333", "25"], [33, 25], "read as 33.333"),
        ([34.5, "20,4"], [35, 20], "rounded: 34.5 to 35, 20.4 to 20"),
        ([0.35, 0.07], [35, 7], "shares of 100"),
        ([30, 20, -5], [30, 20], "“C” has -5 points"),
        ([30, 20, None], [30, 20], "“C” has no points"),
        ([1, 2, 3], [3, 2, 1], "if they are ranks"),
        ([None, "", "n/a"], [40, 25, 15], "estimated"),
    ],
)
def test_points(given, kept, warning):
    assert [answer.points for answer in read(file(*given)).questions[0].answers] == kept
    assert warning in warnings(file(*given)) if warning else not warnings(file(*given))


def test_answers_are_sorted_and_equals_keep_their_order():
    assert boards(file(5, 20, 5, 20)) == {FRUIT: [("B", 20), ("D", 20), ("A", 5), ("C", 5)]}
    assert not warnings(file(5, 20, 5, 20))


@pytest.mark.parametrize(
    ("question", "answer", "cause"),
    [("x" * 251, "A", "over 250 characters"), (FRUIT, "x" * 81, "over 80 characters")],
)
def test_text_that_is_too_long_is_never_cut(question, answer, cause):
    with pytest.raises(PackError, match=cause):
        read(json.dumps([{"question": question, "answers": {answer: 5, "B": 4}}]))


def test_aliases_past_the_limits_are_dropped():
    top = ["A", 5, ["x" * 81, *(f"a{n}" for n in range(60))]]
    reading = read(json.dumps({FRUIT: [top, ["B", 4]]}))
    assert len(reading.questions[0].answers[0].aliases) == 50
    assert "loses 11 of its aliases" in reading.warnings[0]


def test_text_is_cleaned_and_debris_is_pointed_out():
    messy = json.dumps({FRUIT: {" Cafe\u0301\u00a0\u200b bun\n": 5, "R&amp;B\ud800": 4}})
    assert boards(messy) == {FRUIT: [("Café bun", 5), ("R&amp;B", 4)]}
    assert "“&amp;” seems left over" in warnings(messy)


def test_what_counts_as_the_same_text():
    assert question_key("What’s  in the box?") == question_key("what's in the box")
    assert question_key("C++") != question_key("C")


def test_ids_survive_a_change_of_points():
    before, after = (read(file(*points)).questions[0] for points in ((9, 5), (5, 9)))
    assert before.id == after.id
    assert before.answers[0].id == after.answers[1].id != after.answers[0].id
