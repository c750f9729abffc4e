import pytest

from bot.packs import PackError
from tests.packs.boards import FRUIT, PACK, SLICES, UNPOINTED, boards, read, warnings


def typed(question="{q}", answer="{a} - {p}", gap="\n\n", within="\n"):
    return gap.join(
        question.format(q=q, n=n)
        + "\n"
        + within.join(
            answer.format(a=a, p=p, rank=i + 1, letter="abc"[i]) for i, (a, p) in enumerate(board)
        )
        for n, (q, board) in enumerate(PACK.items(), 1)
    )


@pytest.mark.parametrize("gap", ["\n\n", "\n", "\n-----\n"])
@pytest.mark.parametrize(
    "answer",
    [
        "{a} - {p}",
        "{a} – {p} points",
        "{a}: {p}",
        "{a}:{p}",
        "{a}={p}",
        "{a}, {p}",
        "{a},{p}",
        "{a}\t{p}",
        "{a} | {p}",
        "{a} {p}",
        "{a} ({p}%)",
        "{a} [{p} pts]",
        "{a} ....... {p}",
        "  • {a} — {p}",
        "- {a}: {p}",
        "* **{a}** ({p})",
        "{rank}. {a} {p}",
        "{rank}) {a} ({p})",
        "#{rank} {a} - {p}",
        "{rank} - {a} - {p}",
        "{rank}\t{a}\t{p}",
        "{letter}) {a} = {p}",
        "A: {a} - {p}",
        "Answer {rank}: {a} ({p})",
        "{p}% {a}",
        "({p}) {a}",
        "{p} - {a}",
        "{a}\n{p}",
    ],
)
def test_ways_to_type_an_answer(answer, gap):
    assert boards(typed(answer=answer, gap=gap)) == PACK


@pytest.mark.parametrize("answer", ["{a} - {p}", "{rank}. {a} ({p})", "- {a}: {p}"])
@pytest.mark.parametrize(
    "question",
    [
        "{n}. {q}",
        "Q{n}: {q}",
        "Q{n}. {q}",
        "Question {n} - {q}",
        "Question {n}\n{q}",
        "Question: {q}\nAnswers:",
        "## {q}\n",
        "**{n}. {q}**",
        '"{q}"',
        "Round {n}\n{q}",
        "[Round {n}]\n\n{q}",
        "Round {n}: {q}",
        "Category: Food\n{q}",
        "{q}\n=====",
    ],
)
def test_ways_to_type_a_question(question, answer):
    assert boards(typed(question, answer)) == PACK


@pytest.mark.parametrize("gap", ["\n\n", "\n"])
@pytest.mark.parametrize("answer", ["{a}", "- {a}", "{rank}. {a}", "{letter}. {a}"])
@pytest.mark.parametrize("question", ["{q}", "{n}. {q}", "Q: {q}"])
def test_no_points(question, answer, gap):
    assert boards(typed(question, answer, gap)) == UNPOINTED


def test_double_spacing():
    assert boards(typed().replace("\n", "\n\n")) == PACK
    assert boards(typed("{q}\n", within="\n\n")) == PACK


@pytest.mark.parametrize("joint", ["\n", " ", " | ", ": "])
def test_answers_on_one_line(joint):
    file = f"What fruit is best?{joint}Apple (40), Ripe pear (25), Fig (9)"
    assert boards(file) == {"What fruit is best?": PACK[FRUIT]}


@pytest.mark.parametrize(
    "answers",
    [
        ["7:30", "6:15", "5:00"],
        ["2-1", "1-0", "0-0"],
        ["Apollo 13", "Apollo 11", "Apollo 8"],
        ["Jaws (1975)", "Alien (1979)", "Up (2009)"],
        ["1 hour", "2 hours", "3 hours"],
        ["1,000", "2,500", "10,000"],
        ["1.5", "2.5", "-5"],
        ["Catch-22", "Emma", "Room 101"],
        ["J. Lo", "Cher", "Who knows?"],
    ],
)
def test_numbers_and_marks_that_belong_to_the_answer(answers):
    question = "Name your favourite."
    assert boards("\n".join([question, *answers])) == {question: [(a, None) for a in answers]}
    pointed = list(zip(answers, (30, 20, 10), strict=True))
    assert boards("\n".join([question, *(f"{a} - {p}" for a, p in pointed)])) == {question: pointed}


@pytest.mark.parametrize("gap", ["\n\n", "\n"])
@pytest.mark.parametrize(
    "question", ["Name a number from 1 - 10", "Name something you do at 40", "Things in a fridge"]
)
def test_a_question_need_not_end_like_one(question, gap):
    file = f"{typed()}{gap}{question}\nSeven - 30\nThree - 20"
    assert boards(file) == PACK | {question: [("Seven", 30), ("Three", 20)]}


def test_a_question_may_wrap():
    file = "Name a fruit that you would\ntake on a walk.\nApple - 40\nFig - 9"
    assert list(boards(file)) == ["Name a fruit that you would take on a walk."]


def test_a_title_a_total_and_an_answer_without_points_are_reported():
    file = f"Friday night\n\n{typed()}\nTotal: 72".replace("Fig - 9", "Fig")
    assert boards(file) == {FRUIT: PACK[FRUIT][:2], SLICES: PACK[SLICES]}
    for expected in ("Line 1, “Friday night”", "“Fig” has no points", "total was passed over"):
        assert expected in warnings(file)


def test_a_name_a_credit_and_aliases():
    reading = read(f"Title: Snacks\nCredit: The club\n\n{FRUIT}\nApple - 40 | pome, cox\nFig - 9")
    assert (reading.name, reading.credit) == ("Snacks", "The club")
    assert reading.questions[0].answers[0].aliases == ("pome", "cox")


@pytest.mark.parametrize(
    "file",
    [
        "Dear all,\nthe game is on Friday.\nBring chairs.\n\nSee you there\nthe club",
        "Groceries\nmilk 2\neggs 12\nbread 1",
        f"{FRUIT}\n{SLICES}\nName a pet.",
        "Q: Who wrote Emma?\nA: Austen\n\nQ: What is 2+2?\nA: 4",
        "Who wrote Emma?\na) Austen\nb) Eliot\nc) Woolf\nAnswer: a",
        "[server]\nport = 80\nworkers = 4",
    ],
)
def test_other_text_is_refused(file):
    with pytest.raises(PackError):
        read(file)
