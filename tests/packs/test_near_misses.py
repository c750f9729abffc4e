"""Files that look like one layout and are another."""

import json

import pytest

from bot.packs import PackError
from tests.packs.boards import boards, read, warnings

PET = "Name a pet."
POINTED = {PET: [("Dog", 50), ("Cat", 30)]}
RANKED = {PET: [("Dog", None), ("Cat", None)]}
RECORD = {"question": PET, "answers": {"Dog": 50, "Cat": 30}}


def rows(head, row):
    lines = [row.format(q=PET, a=a, p=p, n=n) for n, (a, p) in enumerate(POINTED[PET], 1)]
    return "\n".join([head, *lines])


def objects(**keys):
    answers = [
        {k: v.format(a=a, p=p, n=n) for k, v in keys.items()}
        for n, (a, p) in enumerate(POINTED[PET], 1)
    ]
    return json.dumps([{"question": PET, "answers": answers}])


@pytest.mark.parametrize(
    "file",
    [
        rows("Question,Answer,Total votes", "{q},{a},{p}"),
        rows("Question,Answer,Responses", "{q},{a},{p}"),
        rows("Question,Responses,Answer,Points", "{q},100,{a},{p}"),
        rows("Question,Weight,Answer,Points", "{q},2,{a},{p}"),
        rows("Q,Question,Answer,Points", "1,{q},{a},{p}"),
        rows("Question,Answer,Answer text,Points", "{q},{n},{a},{p}"),
        rows("Points (0-100),Answer (short),Round question", "{p},{a},{q}"),
        rows("", "{q},{a},{p},easy"),
        rows(f"type,text,points\nQ,{PET},", "A,{a},{p}"),
        rows(PET, "{n} {a} {p}"),
        rows(f"{PET}\n2", "{a} {p}"),
        rows(f"{PET}:", "  {a} - {p}"),
        f"Question,Answer 1,,Answer 2,\n,Text,Points,Text,Points\n{PET},Dog,50,Cat,30",
        f"{PET}|Dog,50|Cat,30",
        f"{PET}\nDog,Cat\n50,30",
        f"{PET}\nDog - 50\n# a remark\nCat - 30",
        objects(answer="{a}", survey="{p}"),
        objects(answer="{a}", total="{p}"),
        json.dumps({"title": "What do you say?", "rounds": [RECORD]}),
        json.dumps({"Points Per Round": {"first": 1, "second": 2}, "Rounds": [RECORD]}),
    ],
)
def test_the_points_are_found(file):
    assert boards(file) == POINTED


@pytest.mark.parametrize(
    "file",
    [
        rows("Question,Answer,Level", "{q},{a},1"),
        rows("", "{q},{a},{n}"),
        objects(number="{n}", text="{a}"),
    ],
)
def test_other_numbers_are_not_taken_for_points(file):
    assert boards(file) == RANKED


def test_a_topic_can_be_a_question_and_an_answer_can_sound_like_one():
    assert boards("Pets,Dog,50,Cat,30") == {"Pets": POINTED[PET]}
    answers = ["Tell a joke", "Give a gift", "Sing"]
    assert boards("\n".join([PET, *answers])) == {PET: [(answer, None) for answer in answers]}


@pytest.mark.parametrize(
    ("file", "warning"),
    [
        ("Question,A1,A2,A3\nName a pet, big or small.,Dog,Cat", "may be the end of the question"),
        (f"{PET}:\n- We are #1\n- Dog\n", "Line 2: YAML ends the text at the #"),
    ],
)
def test_text_that_may_have_been_cut_is_pointed_out(file, warning):
    assert warning in warnings(file)


def test_trivia_that_says_you():
    with pytest.raises(PackError, match="trivia"):
        read("What do you call a baby cow?:\n- calf\n- a calf\n")
