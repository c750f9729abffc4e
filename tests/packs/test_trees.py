import json

import pytest
import yaml

from bot.packs import PackError
from tests.packs.boards import FRUIT, PACK, SLICES, UNPOINTED, boards, read, warnings


def each(**keys):
    """Answers as objects: each(text="a", points="p")."""
    return lambda board: [
        {key: {"a": a, "p": p, "rank": i + 1}.get(what, what) for key, what in keys.items()}
        for i, (a, p) in enumerate(board)
    ]


def pairs(board):
    return [list(pair) for pair in board]


ANSWERS = {
    "pairs": pairs,
    "points first": lambda board: [[p, a] for a, p in board],
    "ranked triples": lambda board: [[i + 1, a, p] for i, (a, p) in enumerate(board)],
    "tally": dict,
    "one tally each": lambda board: [{a: p} for a, p in board],
    "keyed objects": lambda board: {a: {"points": p} for a, p in board},
    "objects by rank": lambda board: dict(enumerate(each(answer="a", value="p")(board), 1)),
    "pairs by rank": lambda board: dict(enumerate(pairs(board), 1)),
    "strings": lambda board: [f"{a} - {p}" for a, p in board],
    "one string": lambda board: ", ".join(f"{a} ({p})" for a, p in board),
    "flat list": lambda board: [item for pair in board for item in pair],
    "with ranks": each(id="rank", rank="rank", name="a", votes="p", revealed=False),
    "camel case": each(answerText="a", pointValue="p"),
    "short": each(a="a", p="p"),
    "value and count": each(value="a", count="p"),
    "unknown keys": each(szo="a", ertek="p"),
    "two lists": lambda board: {"text": [a for a, _ in board], "points": [p for _, p in board]},
}
WRAPPINGS = {
    "list": lambda shape: [{"question": q, "answers": shape(b)} for q, b in PACK.items()],
    "keyed": lambda shape: {q: shape(b) for q, b in PACK.items()},
    "categories": lambda shape: {"Food and drink": {q: shape(b) for q, b in PACK.items()}},
    "keyed records": lambda shape: {q: {"answers": shape(b)} for q, b in PACK.items()},
    "one key each": lambda shape: [{q: shape(b)} for q, b in PACK.items()],
    "by id": lambda shape: {
        f"q{n}": {"title": q, "responses": shape(b)} for n, (q, b) in enumerate(PACK.items())
    },
    "deep": lambda shape: {
        "settings": {"strikes": 3, "rounds": 4},
        "teams": [{"name": "Red", "score": 0}, {"name": "Blue", "score": 0}],
        "games": [
            {"name": "Game night number one", "rounds": [{"id": 7, "q": q, "a": shape(b)}]}
            for q, b in PACK.items()
        ],
    },
}


@pytest.mark.parametrize("wrapping", WRAPPINGS)
@pytest.mark.parametrize("answers", ANSWERS)
def test_every_shape_of_answers_in_every_wrapping(answers, wrapping):
    tree = WRAPPINGS[wrapping](ANSWERS[answers])
    assert boards(json.dumps(tree)) == PACK
    assert boards(yaml.safe_dump(tree, sort_keys=False)) == PACK


ROWS = [[q, *(item for pair in board for item in pair)] for q, board in PACK.items()]
HEAD = ["Question", "Answer 1", "#1", "Answer 2", "#2", "Answer 3", "#3"]
RECORDS = WRAPPINGS["list"](pairs)


@pytest.mark.parametrize(
    "tree",
    [
        ROWS,
        {"values": [HEAD, *ROWS]},
        [[q, pairs(b)] for q, b in PACK.items()],
        [[q, *pairs(b)] for q, b in PACK.items()],
        [{"question": q, "answer": a, "points": p} for q, b in PACK.items() for a, p in b],
        [
            {"question": q, "answers": list(dict(b)), "points": [p for _, p in b]}
            for q, b in PACK.items()
        ],
        [
            {"question": q, "points": 100, "tags": ["a", "b"], "top": pairs(b)}
            for q, b in PACK.items()
        ],
        [{"kerdes": q, "valaszok": pairs(b)} for q, b in PACK.items()],
        [{"question": {"text": q, "answers": pairs(b)}} for q, b in PACK.items()],
        [{"question": q, **dict(b)} for q, b in PACK.items()],
        [
            {"question": q}
            | {f"answer{i + 1}": {"text": a, "points": p} for i, (a, p) in enumerate(b)}
            for q, b in PACK.items()
        ],
        {name: {"0": ROWS[0][i], "1": ROWS[1][i]} for i, name in enumerate(HEAD)},
        {"questions": list(PACK), "answers": [pairs(b) for b in PACK.values()]},
        {"results": RECORDS},
        {"What we ask on Fridays": RECORDS},
    ],
)
def test_other_trees(tree):
    assert boards(json.dumps(tree)) == PACK


@pytest.mark.parametrize(
    "file",
    [
        "\n\n".join(map(json.dumps, RECORDS)),
        "\n".join(map(json.dumps, ROWS)),
        f"// ours\n{json.dumps(RECORDS)[:-1]}, /* more soon */ ]",
        f"const questions = {json.dumps(RECORDS)};",
        f"```json\n{json.dumps(RECORDS, indent=1)}\n```\n",
        yaml.safe_dump_all(RECORDS),
        "".join(yaml.safe_dump(record, sort_keys=False) for record in RECORDS),
        yaml.safe_dump(RECORDS, default_flow_style=True),
        repr(RECORDS),
    ],
)
def test_ways_to_save_a_tree(file):
    assert boards(file) == PACK


@pytest.mark.parametrize("wrapping", WRAPPINGS)
def test_no_points(wrapping):
    tree = WRAPPINGS[wrapping](lambda board: [a for a, _ in board])
    assert boards(json.dumps(tree)) == UNPOINTED


def test_yaml_values_stay_as_typed():
    typed = ["No", "on", "007", "1.10", "12:30", "2024-01-02", "None"]
    expected = {FRUIT: [(text, 9) for text in typed]}
    assert boards(f"{FRUIT}:\n" + "".join(f"  {t}: 9\n" for t in typed)) == expected
    assert boards(f"{FRUIT}:\n" + "".join(f"- [{t}, 9]\n" for t in typed)) == expected


def test_yaml_anchors_and_merges():
    file = f"{FRUIT}: &base\n  Apple: 40\n  Fig: 9\nName a snack.:\n  <<: *base\n  Fig: 50\n"
    assert boards(file)["Name a snack."] == [("Fig", 50), ("Apple", 40)]


def test_of_two_equal_keys_the_first_stands():
    file = f'{{"{FRUIT}": {{"Apple": 40, "Fig": 9, "Apple": 1}}, "{FRUIT}": {{"A": 2, "B": 1}}}}'
    assert boards(file) == {FRUIT: [("Apple", 40), ("Fig", 9)]}
    assert len(read(file).warnings) == 2


def test_answers_may_be_the_names_of_keys():
    board = {"Name": 40, "Text": 20, "Question": 10, "Points": 5}
    for answers in (board, [{a: p} for a, p in board.items()]):
        assert boards(json.dumps({FRUIT: answers})) == {FRUIT: list(board.items())}


@pytest.mark.parametrize(
    "answer",
    [
        {"text": "Apple", "points": 40, "accepted": ["pome", "cox"]},
        {"text": "Apple", "points": 40, "synonyms": "pome, cox"},
        {"answers": ["Apple", "pome", "cox"], "points": 40},
        ["Apple", 40, ["pome", "cox"]],
        [["Apple", "pome", "cox"], 40],
    ],
)
def test_aliases(answer):
    reading = read(json.dumps({"question": FRUIT, "answers": [answer, ["Fig", 9]]}))
    top = reading.questions[0].answers[0]
    assert (top.text, top.points, top.aliases) == ("Apple", 40, ("pome", "cox"))


def test_a_first_line_can_name_and_credit_json_lines():
    reading = read("\n".join(map(json.dumps, [{"name": "Ours", "credit": "The club"}, *RECORDS])))
    assert (reading.name, reading.credit, reading.warnings) == ("Ours", "The club", ())


@pytest.mark.parametrize(
    "stray",
    [
        {"answers": [["Dog", 5], ["Cat", 4]]},
        {"question": "Name a pet."},
        {"question": "Name a pet.", "answers": [{"text": {"en": "Dog"}}, {"text": {"en": "Cat"}}]},
        {"id": 3},
        "Name a pet.",
    ],
)
def test_a_question_is_never_lost_in_silence(stray):
    file = json.dumps([RECORDS[0], stray, RECORDS[1]])
    assert boards(file) == PACK
    assert " 2" in warnings(file)


QUIZ = "Who wrote Emma?"


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (
            [{"question": QUIZ, "correct_answer": "Austen", "incorrect_answers": ["Eliot"]}],
            "trivia",
        ),
        ([{"question": QUIZ, "options": ["Austen", "Eliot"], "answer": "Austen"}], "trivia"),
        ([{"question": QUIZ, "options": ["Austen", "Eliot"], "answer": 0, "points": 5}], "trivia"),
        (
            [{"q": QUIZ, "answers": [{"text": "Austen", "correct": True}, {"text": "Eliot"}]}],
            "trivia",
        ),
        ([{"question": QUIZ, "answers": ["Jane Austen", "Austen"]}], "trivia"),
        ({QUIZ: ["Jane Austen", "A Lady"], "Name the capital of Peru.": ["Lima"]}, "trivia"),
        ({"name": "app", "limits": {"low": 1, "high": 5}, "files": ["a", "b"]}, "No survey"),
        ([], "No survey"),
        (f'{json.dumps(RECORDS[0])}\n{{"question" "x"}}', "not valid at line 2, column 13"),
        (f'{json.dumps(RECORDS[0])}\n{{"question": "Name a', "cut off"),
        (f"- question: {SLICES}\n  answers:\n   - [6, 38\n", "YAML is not valid at line"),
        (f"- question: {FRUIT}\n  answers: &loop\n  - *loop\n", "refers to itself"),
    ],
)
def test_refusals(file, cause):
    with pytest.raises(PackError, match=cause):
        read(file if isinstance(file, str) else json.dumps(file))
