"""Finds each game's stage."""

from typing import TYPE_CHECKING, Any

from bot.sessions.session import Session
from cogs.common.presenter import Presenter
from cogs.common.stage import Stage

if TYPE_CHECKING:
    from cogs.common.client import Tailgate


class Stages:
    """The stage of each game that is in play or has yet to be announced."""

    def __init__(self, bot: "Tailgate") -> None:
        self._bot = bot
        self.presenters: dict[str, Presenter[Any, Any]] = {}
        self._stages: dict[str, Stage[Any, Any]] = {}

    def of(self, session: Session[Any]) -> Stage[Any, Any]:
        return self._stages.get(session.place.id) or self._build(session, keep=not session.over)

    def present(self, session: Session[Any]) -> None:
        (self._stages.get(session.place.id) or self._build(session, keep=True)).changed()

    async def strike(self, stage: Stage[Any, Any]) -> None:
        self._stages.pop(stage.session.place.id, None)
        await self._bot.sessions.announced(stage.session)

    def _build(self, session: Session[Any], *, keep: bool) -> Stage[Any, Any]:
        stage = Stage(self._bot, session, self.presenters[session.driver.name])
        if keep:
            self._stages[session.place.id] = stage
        return stage
