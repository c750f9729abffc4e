"""Admins who keep importing and surveying whatever happens to the bot, as in crowd.py."""

import json


class Importer:
    """An admin who replaces one pack with one new version after another."""

    QUESTIONS = 1500

    def __init__(self, world):
        self.world = world
        self.admin = world.channel().add_person("Admin", admin=True)
        self.version = self.verified = 0
        self.preview, self.saves = None, []

    async def step(self):
        preview = self.preview
        if label := next((b for b in ("Save", "Replace") if preview and preview.button(b)), None):
            press = self.admin.press(label, preview)
            self.saves.append((preview, self.version))
            if await press.shown() is not preview:  # it was saved, and the bot died before saying
                self.preview = None
            return
        self.preview, self.version = None, self.version + 1
        rows = (
            f"Name thing {n} of version {self.version},Red,60,Blue,30"
            for n in range(self.QUESTIONS)
        )
        file = "\n".join(["question,answer 1,points 1,answer 2,points 2", *rows]).encode()
        self.preview = await self.admin.slash("packs import", file=("Quiz.csv", file)).shown()
        assert self.preview.button("Save"), self.preview

    def verify(self):
        """The pack is all of one version, and none older than the last that was confirmed."""
        texts = self.world.bot.rows(
            "SELECT text FROM packs JOIN pack_questions USING (edition) WHERE guild_id = ?",
            self.admin.channel.server.id,
        )
        versions = {int(text.rstrip(".").split()[-1]) for (text,) in texts}
        confirmed = {version for preview, version in self.saves if "✅" in preview.text}
        if texts or confirmed:
            assert len(texts) == self.QUESTIONS and len(versions) == 1
            assert versions.pop() >= max(confirmed, default=0)
        self.verified = len(confirmed)

    async def wind_up(self):
        while not (self.preview and "✅" in self.preview.text):
            await self.step()

    def audit(self):
        self.verify()
        return ["import"] * self.verified


class Pollster:
    """An admin who opens a survey, waits for eight people, publishes it, and starts again."""

    ANSWERS = ["Pizza"] * 6 + ["Nachos"] * 2

    def __init__(self, world):
        self.world, self.channel = world, world.channel()
        self.admin = self.channel.add_person("Admin", admin=True)
        self.people = {self.channel.add_person(f"Fan{n}"): a for n, a in enumerate(self.ANSWERS)}
        self.opened = self.verified = 0
        self.responses, self.publications = [], []  # each with its survey's name

    def rows(self, sql):
        return self.world.bot.rows(sql, self.channel.server.id)

    @property
    def survey(self):
        unfinished = self.rows(
            "SELECT name, stage, message_id, respondents FROM surveys"
            " WHERE guild_id = ? AND stage != 'published'"
        )
        return unfinished[0] if unfinished else (None, None, None, 0)

    def thanked(self, name):
        return {
            press.person
            for survey, press in self.responses
            if survey == name and press.message and "Saved" in press.message.text
        }

    async def step(self):
        name, stage, message_id, _ = self.survey
        if name is None:
            self.opened += 1
            form = await self.admin.slash("survey create")
            if form.answer == 9:  # or else the bot was too slow to open it
                await self.admin.submit(form, f"Poll {self.opened}", "Name a snack.").shown()
        elif stage == "closed":
            self.publications.append((name, press := self.admin.slash("survey publish")))
            reply = (await press.shown()).text
            assert "Published" in reply, reply
        elif message_id is None:
            panel = await self.admin.slash("survey review").shown()
            await self.admin.press("Post it here", panel).shown()
        elif person := next((p for p in self.people if p not in self.thanked(name)), None):
            form = await person.press("Take the survey", self.channel.messages[message_id])
            if form.answer == 9:
                self.responses.append((name, press := person.submit(form, self.people[person])))
                await press.shown()
        else:
            await self.admin.slash("survey close")
            await self.world.until(lambda: self.survey[1] == "closed")

    def verify(self):
        name, stage, _, respondents = self.survey
        if stage == "open":
            saved = self.rows(
                "SELECT user_id, answers FROM survey_responses JOIN surveys ON id = survey_id"
                " WHERE guild_id = ?"
            )
            given = {(person.id, self.people[person]) for person in self.thanked(name)}
            assert given <= {(user_id, json.loads(answers)[0]) for user_id, answers in saved}
            assert respondents == len(saved)
            self.verified += len(given)
        elif stage:
            assert respondents == len(self.people)
        confirmed = {name for name, press in self.publications if press.message}
        assert confirmed <= {name for name, _ in self.packs}

    @property
    def packs(self):
        return self.rows(
            "SELECT name, answers FROM packs JOIN pack_questions USING (edition) WHERE guild_id = ?"
        )

    async def wind_up(self):
        while self.survey[0] or not self.packs:
            await self.step()

    def audit(self):
        """One pack for each survey, in which every response counts once."""
        assert sorted(name for name, _ in self.packs) == sorted(
            {name for name, _ in self.responses}
        )
        for _, answers in self.packs:
            board = [(answer["text"], answer["points"]) for answer in json.loads(answers)]
            assert board == [("Pizza", 75), ("Nachos", 25)]
        return ["survey"] * len(self.packs)
