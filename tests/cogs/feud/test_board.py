"""The board as a picture, and as text."""

from io import BytesIO

import pytest
from PIL import Image

from bot.games.feud.scene import Slot
from bot.games.feud.survey import MAX_ANSWER_LENGTH, MAX_QUESTION_LENGTH
from cogs.feud.pictures import draw, picture_of
from cogs.pictures.lettering import can_write, fit
from tests.cogs.feud.playing import WRONG, start
from tests.games.feud.table import Table


def drawn(table):
    return draw(picture_of(table.scene))


def test_a_picture_depends_on_nothing_hidden():
    rich, poor = Table(2, points=(40, 30, 20)), Table(2, points=(40, 2, 1))
    assert drawn(rich.take_control()) == drawn(poor.take_control())
    for table in (rich, poor):
        table.give_up(4)
        table.to_fast_money((0, 0)).say(*[1, 2] * 4, 1)
    assert drawn(rich) == drawn(poor)
    for table in (rich, poor):
        table.say(2)
    assert drawn(rich) != drawn(poor)


def test_each_reveal_and_strike_changes_the_picture_and_a_retry_does_not():
    table = Table().take_control()
    pictures = [drawn(table)]
    for verdict in ("close", 1, None, None):
        table.say(verdict)
        pictures.append(drawn(table))
    assert pictures[0] == pictures[1] and len(set(pictures)) == 4


def test_a_board_of_eight_long_answers_is_a_small_file():
    long = "Pretending to be on the phone with somebody very important from the office again"
    slots = tuple(Slot(rank, long, 12) for rank in range(1, 9))
    png = draw(picture_of(Table().scene)._replace(slots=slots))
    assert Image.open(BytesIO(png)).size[0] == 800 and len(png) < 80_000
    lines, size = fit(long, 560, 62, 40)
    assert " ".join(lines) == long and size >= 26


def test_a_word_too_long_for_its_slot_is_cut_short():
    [line], _ = fit("W" * 80, 560, 62, 40)
    assert line.endswith("W…")


@pytest.mark.parametrize(
    ("text", "can"),
    [
        ("Crème brûlée", True),
        ("Ёлка", True),
        ("🦉 Owls 👍🏽", True),
        ("🦉", False),
        ("寿司", False),
    ],
)
def test_the_font_is_used_only_where_it_has_the_letters(text, can):
    assert can_write(text) is can


async def test_the_board_says_where_its_points_come_from(ana, ben):
    show = await start(ana, ben)
    assert "model-written estimates" in show.board.alt_texts[0]


async def test_a_script_that_the_font_lacks_is_played_as_text(ana, ben, import_pack):
    pack = await import_pack(
        "食べ物", {"好きな食べ物は?": [("寿司", 50), ("うどん", 30), ("餅", 9)]}
    )
    show = await start(ana, ben, pack=pack)
    assert show.board.attachments == []
    await show.take_control(ana)
    assert "`1` **寿司** · 50" in show.board.text and "うどん" not in show.board.text


async def test_the_longest_texts_fit_a_whole_game_without_attach_files(sim, import_pack):
    def longest(start, length):
        return start + "_*" * ((length - len(start)) // 2)

    answers = [(longest(f"Answer {n}", MAX_ANSWER_LENGTH), 12 - n) for n in range(8)]
    boards = {longest(f"Question {n}", MAX_QUESTION_LENGTH): answers for n in range(8)}
    here = sim.server.add_channel(attach_files=False)
    people = [sim.person(longest(f"P{n}", 32)).at(here) for n in range(4)]
    show = await start(*people, pack=await import_pack("Long", boards))
    await show.to_steal(people[0])
    assert "❌❌❌" in show.board.text
    await show.say(longest(WRONG, 80))
    await show.turn_over()
    assert "(not found)" in show.board.text
    assert "wins!" in (await show.play_out()).text
    assert "× 3 =" in show.board.text
    assert not any(message.attachments for message in here.messages)


async def test_chat_does_not_leave_the_board_behind(ana, ben):
    show = await start(ana, ben)
    await show.take_control(ana)
    await ben.say("good luck")
    await show.say(0)  # a repeat, which leaves the board as it was
    assert show.channel.messages[-2] == show.board
