"""The daily post, and its panel in /settings."""

from collections import Counter

import pytest

from bot.storage import server_settings
from bot.storage.dailies import keep_latest
from cogs.dailies.posting import PER_SECOND
from tests.cogs.dailies.playing import play_feud, riddle, set_zone, sit_out_fanzy, skip_to


@pytest.fixture
def news(sim):
    return sim.server.add_channel("news")


async def open_panel(admin):
    await admin.slash("settings")
    return (await admin.press("Dailies")).message


async def turn_on(admin, channel, hour="09:00"):
    panel = await open_panel(admin)
    await admin.choose(channel)
    await admin.choose(hour)
    return panel


async def pass_by(sim, time, zone="UTC"):
    await skip_to(sim, time, zone)
    await sim.advance(130)


def days(channel):
    return [message.text.split("· ")[1].split("\n")[0] for message in channel.messages]


async def unsettle(sim):
    """As a crash between Discord taking the post and the bot noting that would leave it."""
    await sim.run(sim.db.write("UPDATE daily_posts SET settled = 0"))


async def test_it_is_off_until_there_is_a_channel_and_an_hour(sim, admin, news):
    panel = await open_panel(admin)
    assert "Off" in panel.text
    await admin.choose(news)
    await pass_by(sim, "23:00")
    assert "choose an hour" in panel.text and not news.messages
    await admin.choose("09:00")
    await sim.advance(61)
    assert days(news) == ["Jan 1"]
    await admin.press("Turn the post off")
    await pass_by(sim, "12:00")
    assert len(news.messages) == 1


async def test_it_has_yesterdays_board_and_winners_and_todays_buttons(sim, admin, ana, ben, news):
    await skip_to(sim, "10:00")
    question = riddle(await play_feud(ana, "walrus"))
    for name in ("Cy", "Dee", "@everyone"):
        await play_feud(sim.person(name))
    await sit_out_fanzy(ben)
    await skip_to(sim, "08:00")
    today = riddle((await ana.slash("feud daily")).message)
    await turn_on(admin, news)
    await pass_by(sim, "08:57")
    assert not news.messages
    await sim.advance(120)
    (post,) = news.messages
    assert question in post.text and today not in post.text and not sim.pinged
    assert "**Walrus** · 40 · 👥\u00a01" in post.text and "🥇 Ana · **40 points**" in post.text
    assert "And 1 other with that score" in post.text and "🥇 Ben · **300.00 s**" in post.text
    assert riddle((await ben.at(news).press("Daily Feud", on=post)).message) == today
    assert "card 1 of 5" in (await ben.at(news).press("Daily Fanzy", on=post)).text


async def test_restarts_repeat_nothing_and_missed_days_are_not_made_up(sim, admin, news):
    await turn_on(admin, news)
    await pass_by(sim, "09:00")
    for crash in (False, True):
        await sim.restart(crash=crash)
        await sim.advance(130)
    await sim.restart(down=3 * 86400 + 3600)
    await sim.advance(200)
    assert days(news) == ["Jan 1", "Jan 4"]


@pytest.mark.parametrize("history", [True, False])
async def test_a_crash_just_after_posting_makes_no_second(sim, admin, news, history):
    news.set_bot_permissions(read_message_history=history)
    await turn_on(admin, news)
    await pass_by(sim, "09:00")
    await unsettle(sim)
    await sim.restart(crash=True, down=600)
    await sim.advance(200)
    assert days(news) == ["Jan 1"]
    assert await sim.db.value("SELECT settled FROM daily_posts")


async def test_a_post_that_never_got_there_is_made_after_a_crash(sim, admin, news):
    await turn_on(admin, news)
    await pass_by(sim, "09:00")
    sim.env.inject_error("POST", f"/channels/{news.id}/messages", status=503, times=None)
    await pass_by(sim, "09:00")
    sim.env.backend.faults.clear()
    await sim.restart(crash=True, down=3600)
    await sim.advance(200)
    assert days(news) == ["Jan 1", "Jan 2"]


async def test_without_history_a_failed_post_is_soon_repeated_with_its_nonce(sim, admin, news):
    news.set_bot_permissions(read_message_history=False)
    await turn_on(admin, news)
    path = f"/channels/{news.id}/messages"
    sim.env.inject_error("POST", path, status=503)
    await pass_by(sim, "09:00")
    first, second = [r.json for r in sim.env.backend.http_requests if r.path == path]
    assert first["nonce"] == second["nonce"] and second["enforce_nonce"]
    assert days(news) == ["Jan 1"]


async def test_a_new_hour_channel_or_time_zone_brings_no_second_post(sim, admin, news):
    await turn_on(admin, news, "01:00")
    await pass_by(sim, "01:00")
    await turn_on(admin, sim.channel, "02:00")
    await pass_by(sim, "02:00")
    await set_zone(admin, "Los Angeles")  # where it is still the day before
    await sim.advance(130)
    await pass_by(sim, "02:00", "America/Los_Angeles")
    await set_zone(admin, "Tokyo")
    await sim.advance(130)
    assert days(news) == ["Jan 1"] and not sim.channel.messages
    await pass_by(sim, "02:00", "Asia/Tokyo")
    assert days(sim.channel) == ["Jan 2"]


@pytest.mark.parametrize(
    ("hour", "days_on", "day"), [("02:00", 66, "Mar 8"), ("01:00", 304, "Nov 1")]
)
async def test_an_hour_that_summer_time_skips_or_repeats_has_one_post(
    sim, admin, news, hour, days_on, day
):
    await set_zone(admin, "New York")
    await sim.skip(days_on * 86400)
    await skip_to(sim, "00:00", "America/New_York")
    await turn_on(admin, news, hour)
    for _ in range(16):
        await sim.skip(900)
    assert days(news) == [day]


async def test_a_host_clock_that_jumps_either_way_repeats_and_stalls_nothing(
    sim, admin, news, monkeypatch
):
    await turn_on(admin, news)
    await pass_by(sim, "09:00")
    true_now = sim.bot.now
    for wrong_by in (-3600, -86400, 0, 3600, 0):
        monkeypatch.setattr(sim.bot, "now", lambda by=wrong_by: true_now() + by)
        await sim.advance(130)
    await pass_by(sim, "09:00")
    assert days(news) == ["Jan 1", "Jan 2"]


async def test_tidying_keeps_each_servers_last_seven_days(sim, admin, news):
    await turn_on(admin, news)
    for _ in range(9):
        await skip_to(sim, "12:00")
        await sim.advance(1)
    await sim.run(keep_latest(sim.db))
    await sim.advance(130)
    assert days(news) == [f"Jan {day}" for day in range(1, 10)]
    assert await sim.db.value("SELECT count(*) FROM daily_posts") == 7


@pytest.mark.parametrize("trouble", ["was deleted", "wasn't allowed"])
async def test_a_channel_that_is_gone_or_forbidden_turns_it_off_and_says_so(
    sim, admin, news, trouble
):
    await turn_on(admin, news)
    if trouble == "was deleted":
        await news.delete()
    else:
        news.set_bot_permissions(send_messages=False)
    await pass_by(sim, "09:00")
    await pass_by(sim, "09:00")
    assert sum(f"/{news.id}/" in request.path for request in sim.env.backend.http_requests) == 1
    assert trouble in (await admin.slash("settings")).text
    assert trouble in (await admin.press("Dailies")).text
    assert trouble not in (await admin.choose(sim.channel)).text
    await sim.advance(61)
    assert days(sim.channel) == ["Jan 2"]


async def test_a_channel_where_the_bot_cannot_post_is_refused(sim, admin):
    panel = await open_panel(admin)
    await admin.choose(sim.server.add_channel(send_messages=False))
    assert "Send Messages" in admin.last.text and "Off." in panel.text


async def test_many_servers_on_one_hour_are_spread_out(sim):
    servers = [sim.add_server(f"Server {n}") for n in range(60)]

    async def turn_all_on():
        async with sim.db.transaction() as tx:
            for each in servers:
                await server_settings.change(
                    tx, each.id, daily_channel=each.channel.id, daily_hour=9
                )

    await sim.run(turn_all_on())
    await pass_by(sim, "09:00")
    assert [len(server.channel.messages) for server in servers] == [1] * 60
    seconds = Counter(int(sent.at) for sent in sim.sent if sent.method == "POST")
    assert max(seconds.values()) <= PER_SECOND + 1
