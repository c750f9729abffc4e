"""The loopback Discord behaves enough like the real one to test against."""

from tests.loopback import Bot, Discord


async def test_the_real_process_plays_on_it(tmp_path):
    async with Discord(deadline=30) as discord, Bot(discord, tmp_path) as bot:
        channel = discord.add_server().add_channel()
        ana, ben = channel.add_person("Ana"), channel.add_person("Ben")
        changed, answered = [], []
        discord.on_change.append(changed.append)
        discord.on_answer.append(answered.append)
        await bot.start()

        await ana.slash("fanzy start", assist=True)
        lobby = await discord.until(lambda: ben.find("Join"))
        join = await ben.press("Join")
        await discord.until(lambda: "Ben" in lobby.text)
        await ana.press("Start")
        await discord.until(lambda: ben.find("My dice"))
        await ana.press("My dice", lobby)
        tray = await ben.press("My dice", lobby).shown()
        await discord.until(lambda: "Go!" in tray.text)
        await ben.press("Roll")
        await discord.until(lambda: not tray.button("Fanzy!").get("disabled"))

        assert tray.private and tray not in ana.screen
        assert join in answered and lobby in changed
        assert await bot.stop() == 0
        assert discord.violations == []
        assert "ERROR" not in bot.log
