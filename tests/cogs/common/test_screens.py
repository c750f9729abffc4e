from cogs.common.screens.controls import Controls
from cogs.common.screens.screen import Screen, Upload, box, download, option, picture
from cogs.common.wire.recent import Recent


def test_a_control_carries_its_area_its_arguments_and_its_owner():
    to = Controls("packs", owner="7a").about(12)
    assert to.button("Go", "open", "a:b@c").custom_id == "packs:open:12:a%3Ab%40c@7a"
    assert Controls("feud").id("buzz") == "feud:buzz"


def test_a_menu_with_too_little_to_choose_from_is_left_out():
    to, one = Controls("survey"), [option("Pizza", 1)]
    assert to.menu("Pick", [], "pick") is None
    assert to.menu("Merge", one, "merge", least=2, most=25) is None
    assert to.menu("Pick", one, "pick", least=0).controls[0].custom_id == "survey:pick"


def test_a_screen_uploads_what_it_shows_unless_it_is_given_a_list():
    board, file = Upload("board.png", b""), Upload("pack.csv", b"")
    parts = box("Hello", picture(board, "A board")), download(file)
    assert Screen(*parts).uploads == [board, file]
    assert Screen(*parts, uploads=[file, board]).uploads == [file, board]
    assert not Screen("Hello").uploads


def test_only_the_latest_keys_are_kept():
    recent = Recent(2)
    for key in "abc":
        recent[key] = None
    assert list(recent) == ["b", "c"]
