"""The base of a group of handlers that needs no game, such as those of an admin's private panel."""

from cogs.common.client import Tailgate


class Panel:
    area: str  # of its `on_press` methods

    def __init__(self, bot: Tailgate) -> None:
        self.bot, self.db = bot, bot.db
        bot.router.add_marked(self, self.area)
