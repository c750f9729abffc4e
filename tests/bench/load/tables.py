"""Players who read their screens and press, one game after another."""

import asyncio
import random
import re

from bot.packs.builtin import built_in_questions
from cogs.common.text import safe

_CARD = re.compile(r"match\s(\d)\n(.*)")
_TEAM = re.compile(r"\b[A-Z]{2,3}\b")
_MISSES = ["a purple giraffe", "my uncle", "the moon", "lasagne", "paperwork", "a trombone"]


class Table:
    def __init__(self, discord, seats, seed):
        self.channel = discord.add_server().add_channel()
        self.people = [self.channel.add_person(f"Player {n + 1}") for n in range(seats)]
        self.luck = random.Random(seed)
        self.finished = 0

    async def run(self):
        await asyncio.sleep(self.luck.uniform(0, 12))
        while True:
            await self.play()
            self.finished += 1
            await self.sight(lambda: self.people[0].find("Rematch"))
            await self.sight(lambda: not self.people[0].find("My dice"))
            self.channel.messages.clear()

    async def sight(self, look):
        # Polls gently: `Discord.until` would wake every table at every request.
        while not (seen := look()):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        return seen

    async def gather(self, game):
        starter, *others = self.people
        await starter.slash(f"{game} start")
        lobby = await self.sight(lambda: starter.find("Join"))
        for person in others:
            await person.press("Join", lobby)
        await starter.press("Start", lobby)
        return lobby


class FanzyTable(Table):
    def __init__(self, discord, seats, seed, pace=1.0):
        super().__init__(discord, seats, seed)
        self.pace, self.only_roll, self.trays = pace, False, {}

    async def play(self):
        table = await self.gather("fanzy")
        await self.sight(lambda: table.button("My dice"))
        for person in self.people:
            opened = await person.press("My dice", table)
            self.trays[person] = await self.sight(lambda opened=opened: opened.message)
        await self.race()

    async def race(self):
        await asyncio.gather(*(self._press_away(*seat) for seat in self.trays.items()))

    async def _press_away(self, person, tray):
        """A press every `pace` seconds, even between rounds, until the tray has no buttons."""
        loop = asyncio.get_running_loop()
        due = loop.time() + self.luck.uniform(0, self.pace)
        while True:
            await asyncio.sleep(due - loop.time())
            if not tray.button("Roll"):
                return
            await person.press(self._choice(tray), tray)
            due = max(due + self.pace, loop.time())

    def _choice(self, tray):
        *dice, roll, call = tray.buttons
        if self.only_roll or call.get("disabled"):
            return roll
        card = _CARD.search(tray.text)
        number, wanted = (int(card[1]), _TEAM.findall(card[2])) if card else (4, [])
        matches = [die for die in dice if die["label"].lstrip("✓") in (*wanted, "Shield")]
        if len(matches) >= number:
            return call
        return next((die for die in matches if not die["label"].startswith("✓")), roll)


class FeudTable(Table):
    """Whoever is up takes three to nine seconds, and is right more often than not."""

    def __init__(self, *table):
        super().__init__(*table)
        # Loading these in mid-run would stall every press, and be counted against the bot.
        self.questions = {safe(q.text): q for q in built_in_questions().values()}

    async def play(self):
        await self.gather("feud")
        while not self.people[0].find("Rematch"):
            await asyncio.sleep(self.luck.uniform(3, 9))
            turn = self.channel.public[-1]
            up = next((p for p in self.people if f"<@{p.id}>" in turn.text), None)
            live = [b for b in turn.buttons if b["label"] in ("Buzz", "Play", "Answer")]
            if up and live and not live[0].get("disabled"):
                pressed = await up.press(live[0], turn)
                if pressed.answer == 9:
                    await up.submit(pressed, self._guess(str(pressed.data)))

    def _guess(self, form):
        question = next((q for text, q in self.questions.items() if text in form), None)
        if question is None or self.luck.random() < 0.4:
            return self.luck.choice(_MISSES)
        return self.luck.choice(self.luck.choice(question.answers).aliases)
