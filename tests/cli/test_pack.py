import json

import pytest

from bot.cli import main
from tests.packs.test_samples import SAMPLES


def test_json_has_the_questions_and_warnings(capsys):
    assert main(["pack", "check", str(SAMPLES / "untidy.csv"), "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert result["questions"][0]["question"] == "Name a stadium snack."
    assert result["questions"][0]["answers"][0] == {"text": "Hot dog", "points": 44, "aliases": []}
    assert len(result["warnings"]) == 5


def test_the_listing_shows_each_board(capsys):
    assert main(["pack", "check", str(SAMPLES / "objects.json")]) == 0
    listing = capsys.readouterr().out
    assert "34  Grill  (also barbecue)" in listing
    assert listing.endswith("3 questions, 0 warnings.\n")


@pytest.mark.parametrize(("name", "cause"), [("refuse-trivia.yaml", "trivia"), ("gone", "No such")])
def test_a_refusal_is_one_line_on_stderr(capsys, name, cause):
    assert main(["pack", "check", str(SAMPLES / name), "--json"]) == 1
    out, err = capsys.readouterr()
    assert out == "" and cause in err and err.count("\n") == 1
