import pytest

from bot.packs import PackError
from tests.packs.boards import FRUIT, PACK, SLICES, UNPOINTED, boards, read, warnings

WIDE = f"{FRUIT},Apple,40,Ripe pear,25,Fig,9\n{SLICES},6,38,4,27,10,7\n"
BARE = f"{FRUIT},Apple,Ripe pear,Fig\n{SLICES},6,4,10\n"
HEAD = "Question,Answer 1,#1,Answer 2,#2,Answer 3,#3\n"


def long(row, head=""):
    """A line for each answer. {q1} is the question on its first line alone."""
    return head + "".join(
        row.format(q=q, q1="" if i else q, a=a, p=p, n=n, rank=i + 1) + "\n"
        for n, (q, board) in enumerate(PACK.items(), 1)
        for i, (a, p) in enumerate(board)
    )


def wide(row, head=""):
    return head + "".join(
        row.format(q=q, n=n, a=[a for a, _ in board], p=[p for _, p in board]) + "\n"
        for n, (q, board) in enumerate(PACK.items(), 1)
    )


@pytest.mark.parametrize(
    "head",
    [
        "Q,A1,P1,A2,P2,A3,P3",
        "prompt,answer1,score1,answer2,score2,answer3,score3",
        "Survey Question,Answer,Points,Answer,Points,Answer,Points",
        "Question,Answer,Points,Answer.1,Points.1,Answer.2,Points.2",
        "QUESTION TEXT,ANSWER 1,ANSWER 1 POINTS,ANSWER 2,ANSWER 2 POINTS,ANSWER 3,ANSWER 3 POINTS",
        "Question,1st answer,%,2nd answer,%,3rd answer,%",
        "Question,Answer A,Votes A,Answer B,Votes B,Answer C,Votes C",
        "Question,Answer #1,#,Answer #2,#,Answer #3,#",
        "Question,Top answer,Points,Second answer,Points,Third answer,Points",
        "question,answers/0/text,answers/0/points,answers/1/text,answers/1/points,"
        "answers/2/text,answers/2/points",
        "Question,Answer 1,,Answer 2,,Answer 3,",
        "Question,Answer 1,Worth,Answer 2,Worth,Answer 3,Worth",
        "Question,Answer,Points",
        "Question,Answers",
        "Question,#1,Pts,#2,Pts,#3,Pts",
        "Frage,Antwort 1,Punkte 1,Antwort 2,Punkte 2,Antwort 3,Punkte 3",
        "Kérdés,Válasz,Pont,Válasz,Pont,Válasz,Pont",
        "Our big night in\n\nQuestion,Answer 1,#1,Answer 2,#2,Answer 3,#3",
        "Our big night in",
        "sep=,",
    ],
)
def test_headings(head):
    assert boards(f"{head}\n{WIDE}") == PACK


LAYOUTS = {
    "points first": wide(
        "{q},{p[0]},{a[0]},{p[1]},{a[1]},{p[2]},{a[2]}", "Question,P1,A1,P2,A2,P3,A3\n"
    ),
    "points first, no headings": wide("{q},{p[0]},{a[0]},{p[1]},{a[1]},{p[2]},{a[2]}"),
    "points last": wide("{q},{a[0]},{a[1]},{a[2]},{p[0]},{p[1]},{p[2]}", "Q,A1,A2,A3,P1,P2,P3\n"),
    "points last, no headings": wide("{q},{a[0]},{a[1]},{a[2]},{p[0]},{p[1]},{p[2]}"),
    "columns backwards": wide(
        "{p[2]},{a[2]},{p[1]},{a[1]},{p[0]},{a[0]},{q}", "#3,A3,#2,A2,#1,A1,Question\n"
    ),
    "counts and totals": wide(
        "{n},{q},3,{a[0]},{p[0]},{a[1]},{p[1]},{a[2]},{p[2]},74",
        "Question #,Question,Number of answers,A1,P1,A2,P2,A3,P3,Total points\n",
    ),
    "an id and a category, no headings": wide(
        "{n},Food and drink,{q},{a[0]},{p[0]},{a[1]},{p[1]},{a[2]},{p[2]}"
    ),
    "a count, no headings": wide("{q},3,{a[0]},{p[0]},{a[1]},{p[1]},{a[2]},{p[2]}"),
    "points in the cells": wide(
        "{q},{a[0]} ({p[0]}),{a[1]} ({p[1]}),{a[2]} ({p[2]})", "Question,A1,A2,A3\n"
    ),
    "points in the cells, no headings": wide("{q}|{a[0]} = {p[0]}|{a[1]} = {p[1]}|{a[2]} = {p[2]}"),
    "colons in the cells": wide("{q},{a[0]}:{p[0]},{a[1]}:{p[1]},{a[2]}:{p[2]}"),
    "a list in a cell": wide(
        '{q},"{a[0]} ({p[0]}), {a[1]} ({p[1]}), {a[2]} ({p[2]})"', "Question,Answers\n"
    ),
    "two lists": wide("{q},{a[0]};{a[1]};{a[2]},{p[0]};{p[1]};{p[2]}", "Question,Answers,Points\n"),
    "lines in a cell": wide(
        '{q},"1. {a[0]} - {p[0]}\n2. {a[1]} - {p[1]}\n3. {a[2]} - {p[2]}"', "Question,Answers\n"
    ),
    "long": long("{a},{p},{q}", "Response,Count,Prompt\n"),
    "long with ranks": long("{n},{q},{rank},{a},{p}", "question_id,question,#,answer,value\n"),
    "long, the question once": long("{q1},{a},{p}", "Question,Answer,Points\n"),
    "long, no headings": long("{q},{a},{p}"),
    "long with ranks, no headings": long("{n},{q},{rank},{a},{p}"),
    "long, no headings, the question once": long("{q1},{a},{p}"),
    "long, in percent": long("{q};{a};{p},0 %", "Question;Answer;Share\n"),
    "blocks": wide("{q},\n{a[0]},{p[0]}\n{a[1]},{p[1]}\n{a[2]},{p[2]}\n,"),
    "indented blocks": wide("{q},,\n,{a[0]},{p[0]}\n,{a[1]},{p[1]}\n,{a[2]},{p[2]}"),
    "blocks under headings": wide(
        "{q},,\n,{a[0]},{p[0]}\n,{a[1]},{p[1]}\n,{a[2]},{p[2]}\n,Total,74",
        "Question,Answer,Points\n",
    ),
    "headings again": HEAD + WIDE.replace("\n", f"\n{HEAD}", 1),
    "unused places": HEAD.replace("\n", ",Answer 4,#4\n") + WIDE.replace("\n", ",NULL,NULL\n"),
    "Markdown": "| Question | Answer | Points |\n|---|:--|--:|\n" + long("| {q} | {a} | {p} |"),
    "spaces round quotes": long('"{q}" , "{a}" , {p}', "Question , Answer , Points\n"),
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_layouts(name):
    assert boards(LAYOUTS[name]) == PACK


@pytest.mark.parametrize("head", ["", HEAD])
@pytest.mark.parametrize("separator", [";", "\t", "|", ", "])
def test_separators(head, separator):
    assert boards((head + WIDE).replace(",", separator)) == PACK


@pytest.mark.parametrize(
    "file",
    [
        BARE,
        f"Question,Answers\n{BARE}",
        f"Question,1,2,3\n{BARE}",
        long("{q},{a}", "Question,Answer\n"),
        long("{q},{a}"),
        long("{q},{a},{rank}", "Question,Answer,Rank\n"),
        long("{q},{a},", "Question,Answer,Points\n"),
        wide("{q},{a[0]}|{a[1]}|{a[2]}", "Question,Answers\n"),
    ],
)
def test_no_points(file):
    assert boards(file) == UNPOINTED


def test_rows_sorted_by_another_column_are_put_together():
    lines = sorted(long("{p:02},{a},{q}").splitlines())
    assert boards("Points,Answer,Question\n" + "\n".join(lines)) == PACK


def test_a_second_run_of_rows_is_the_question_twice():
    file = long("{q},{a},{p}", "Question,Answer,Points\n") + f"{FRUIT},Kiwi,50\n{FRUIT},Lime,9\n"
    assert boards(file) == PACK
    assert "Row 8" in warnings(file)


def test_numbers_alone_are_read_with_a_warning_or_not_at_all():
    assert "every other cell" in warnings(f"{SLICES},6,38,4,27,10,7")
    with pytest.raises(PackError, match=r"Row 1.*unclear which cells"):
        read(f"{SLICES},6,4,8,10")


def test_an_unquoted_comma_skips_its_question_and_no_other():
    file = f"{HEAD}Name a pet, big or small.,Dog,50,Cat,30\n{WIDE}"
    assert boards(file) == PACK
    assert "Row 2, “Name a pet”: skipped, as “big or small.” has “Dog”" in warnings(file)


def test_quotation_marks_that_are_part_of_the_text():
    file = '"Jaws" makes you fear what?\tSharks\t60\t12" waves\t20'
    assert boards(file) == {'"Jaws" makes you fear what?': [("Sharks", 60), ('12" waves', 20)]}


def test_what_is_passed_over_is_reported():
    file = f"Our pack\n{HEAD[:-1]},Notes\n" + WIDE.replace("\n", ",easy\n\n")
    assert read(file).warnings == (
        "Row 1, “Our pack”: passed over, as it is above the headings.",
        "Column “Notes”: passed over, as not a question, an answer or points.",
        "Row 4: blank, and passed over.",
    )


def test_a_date_in_a_csv_file_is_kept_and_its_cell_named():
    file = f"{HEAD}{SLICES},2-Jan,40,1/2,30,24/7,9"
    assert boards(file) == {SLICES: [("2-Jan", 40), ("1/2", 30), ("24/7", 9)]}
    assert [warning[:20] for warning in read(file).warnings] == ["Cell B2 holds a date"]


@pytest.mark.parametrize("aliases", ["pome | cox", "pome; cox", '"pome, cox"'])
def test_a_column_of_aliases(aliases):
    file = f"Question,Answer,Points,Also accept\n{FRUIT},Apple,40,{aliases}\n,Fig,9"
    assert read(file).questions[0].answers[0].aliases == ("pome", "cox")


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (f'{HEAD}"{WIDE}', "Line 2 opens a quotation mark"),
        (HEAD, "No survey questions"),
        ("name,city,age\nAnn Lee,Paris,34\nBo Dahl,Oslo,28", "No survey questions"),
        ("item,cost\ncharcoal,12\nice,4", "No survey questions"),
        ("Large red chair,wood,oak\nSmall blue table,metal,steel", "No survey questions"),
        ("Question,Answer\nWho wrote Emma?,Austen\nWhat is 2+2?,4", "trivia"),
        ("Question,Answer,Points\nWho wrote Emma?,Austen,5", "fewer than two answers"),
        ("Question,Option 1,Option 2,Correct\nWho wrote Emma?,Austen,Eliot,1", "trivia"),
        ("Question,A,B,C,Answer\nWho wrote Emma?,Austen,Eliot,Woolf,A", "trivia"),
        (f"{FRUIT},{SLICES},Name a pet.\nApple,6,Dog\nFig,4,Cat", "several questions across"),
        (f"{FRUIT},,{SLICES},\nApple,40,6,38\nFig,9,4,27", "several questions across"),
        (f"Question,Answer,Points,Question,Answer,Points\n{WIDE}", "side by side"),
    ],
)
def test_refusals(file, cause):
    with pytest.raises(PackError, match=cause):
        read(file)
