import io

import pytest
from PIL import Image

from cogs.stats import chart
from tests.services.standings.books import finish, result


async def test_stats_tell_a_career_in_each_game(ana, ben):
    await finish(ben, ana)
    await finish(result(ana, 1, feats={"fastest_fanzy": 2.5, "false_calls": 2}), ben)
    await finish(ana, ben)
    feud = result(ana, 1, team=0, feats={"best_fast_money": 270})
    await finish(feud, ben, game="feud", computers=True)

    shown = (await ben.slash("stats", member=ana)).message
    text = shown.text.replace("**", "")
    for line in (
        "Stats for Ana",
        "2 wins in 3 games (67%)",
        "Win streak: 2 (best 2)",
        "(rank 1)",
        "False calls: 2",
        "Server record · Fastest Fanzy: 2.50 s",
        "Head-to-head: Ben 1–2 Ana",
        "Best Fast Money: 270",
        "Rating: none until",
    ):
        assert line in text
    (alt,) = shown.alt_texts
    assert "Ana's Fanzy rating over 3 games" in alt and "low of 927" in alt
    assert len(shown.attachments) == 1
    assert "Head-to-head" not in (await ana.slash("stats")).text


async def test_without_attach_files_there_is_no_chart(sim, ana, ben):
    await finish(ana, ben)
    shown = (await ana.at(sim.server.add_channel(attach_files=False)).slash("stats")).message
    assert "**1138**" in shown.text and not shown.attachments


async def test_a_newcomer_is_told_how_to_start(ana):
    assert "`/fanzy start`" in (await ana.slash("stats")).text


@pytest.mark.parametrize("trail", [[1000, 1000], [1000, 1138], [-40, 2600], range(900, 1001)])
def test_the_chart_holds_any_trail(trail):
    grid = chart.gridlines(min(trail), max(trail))
    assert grid[0] <= min(trail) and max(trail) <= grid[-1] and 2 <= len(grid) <= 6
    assert Image.open(io.BytesIO(chart.draw(trail))).size == (800, 360)
