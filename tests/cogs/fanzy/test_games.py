import pytest

from tests.cogs.fanzy.playing import play_out, start


@pytest.mark.parametrize("mode", ["High-Five", "Double or Nothin'", "Shutout", "Playoff"])
async def test_each_minigame_plays_to_a_winner(sim, ana, ben, mode):
    trays = await start(ana, ben, mode=mode, assist=mode == "Playoff")
    last = await play_out(*trays)
    assert f"wins {mode}" in last.text
