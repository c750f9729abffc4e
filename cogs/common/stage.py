"""One game as Discord sees it: pushes its messages up to date whenever its state changes."""

import asyncio
import logging
from collections import deque
from collections.abc import Hashable
from itertools import pairwise
from typing import TYPE_CHECKING, Any, Generic

import discord

from bot import logs
from bot.services.room import G, O, Room
from bot.sessions.driver import Mishap
from bot.sessions.session import Session
from cogs.common.lobby import closed_screen
from cogs.common.posts import Posts
from cogs.common.presenter import MAIN, Post, Presenter, Setting
from cogs.common.press import Press
from cogs.common.privates import Private, Privates
from cogs.common.screen import Screen
from cogs.common.wire import FAILURES, is_refused

if TYPE_CHECKING:
    from cogs.common.client import Tailgate

log = logging.getLogger(__name__)

PROGRESS_SECONDS = 1.5
# Without a token an edit uses the channel's five in five seconds, and a result mustn't wait.
SLOW_PROGRESS_SECONDS = 2.5
SHOWN_SECONDS = 1.0
# A timer this late means that presses are queuing, and progress gives way to them.
BUSY_SECONDS = 0.005
BACKLOG = 12
LONGEST_WAIT = 30
STALL_SECONDS = 8  # longer than an ordinary wait for the channel's rate limit


class Stage(Generic[O, G]):
    def __init__(
        self, bot: "Tailgate", session: Session[Room[O, G]], presenter: Presenter[O, G]
    ) -> None:
        self.bot, self.session, self._presenter = bot, session, presenter
        self.setting = Setting(session.place.id)
        self.posts = Posts(bot, session)
        self._privates: dict[int, Private] = {}
        self.beats = 0
        self._beat: Hashable = None
        self._backlog: deque[Room[O, G]] = deque(maxlen=BACKLOG)  # a state for each unshown beat
        self._behind = self._resurface = self._pushing = False
        self._timer: asyncio.TimerHandle | None = None
        self._latest_push: asyncio.Task[None] | None = None
        self._rest_until = 0.0
        self._retry_in = 0.0  # none while Discord is taking the game's messages
        self._holding = False

    @property
    def room(self) -> Room[O, G]:
        return self.session.state

    @property
    def privates(self) -> Privates:
        """Made afresh, since a cycle would keep a finished game until a full collection."""
        return Privates(self, self._privates)

    async def act(self, press: Press, action: Any) -> Room[O, G]:
        return await self.session.act(action, press.stamp)

    async def open(self, press: Press) -> None:
        """Answer with the new game's first message."""
        self._pushing = True
        try:
            await self.posts.reply_with(press, self._wanted(self.room)[0])
        finally:
            self._pushing = False
            self.refresh()

    async def redraw(self, press: Press) -> None:
        """Answer a press on a public message with what that message should now show."""
        slot, posted = self.posts.holding(press.message_id) or ("", None)
        if posted is None:
            await press.acknowledge()
            return
        same = (p for p in self._wanted(self.room) if (p.slot, p.key) == (slot, posted.key))
        screen = next((post.screen for post in same), posted.retired)
        if screen is None or (screen.uploads and screen == posted.screen):
            await press.acknowledge()
            return
        await posted.redraw(press, screen)
        if posted.screen is None:
            self.posts.doubt(posted)
            self.refresh()

    async def shown(self) -> None:
        """Wait for the public messages in flight, but not so long that a press is deferred."""
        if self._latest_push and not self._latest_push.done():
            await asyncio.wait([self._latest_push], timeout=SHOWN_SECONDS)

    def refresh(self, *, resurface: bool = False) -> None:
        """Push at once. Resurfacing also brings back a message that is buried or deleted."""
        if resurface:
            self._resurface = True
            for posted in self.posts.slots.values():
                posted.screen = None
        self._backlog.append(self.room)
        self._schedule()

    def changed(self) -> None:
        room = self.room
        beat = object() if room.game is None or room.closed else self._presenter.beat(room)
        self._behind = True
        if beat != self._beat or self.session.over:
            self._beat = beat
            self.beats += 1
            self._backlog.append(room)
            self.privates.push_all()
        self._schedule()

    def private_screen(self, viewer: int, kind: str) -> Screen:
        if self.room.closed:
            return closed_screen(self.session.driver.name, self.room.closed)
        return self._presenter.private(self.setting, self.room, viewer, kind)

    def _wanted(self, room: Room[O, G]) -> list[Post]:
        if room.closed:
            main = self.posts.slots.get(MAIN)
            key = main.key if main and room.game is None else "closed"
            return [Post(MAIN, key, closed_screen(self.session.driver.name, room.closed))]
        return self._presenter.posts(self.setting, room)

    def _schedule(self) -> None:
        if self._pushing:
            return
        loop = asyncio.get_running_loop()
        if self._backlog and not self._retry_in:
            if self._gives_way:
                self._stop_resting()
                self.bot.budget.when_free(self._let_through)
            else:
                self._start()
        elif (self._backlog or self._behind) and self._timer is None:
            self._rest_until = max(self._rest_until, loop.time())
            self._timer = loop.call_later(self._rest_until - loop.time(), self._rested)

    @property
    def _gives_way(self) -> bool:
        """Whether to let other games' turns and results have the bot's requests first."""
        if self.posts.have_tokens or self.bot.budget.has_spare:
            return False
        urgent = self._resurface or self._holding or self.room.closed
        return not urgent and self._presenter.posts_can_wait(self.room)

    def _let_through(self) -> None:
        if self._backlog and not (self._pushing or self._retry_in):
            self._start()

    def _rested(self) -> None:
        now = asyncio.get_running_loop().time()
        if self._backlog or now - self._rest_until < BUSY_SECONDS:
            self._start()
        else:
            self._timer, self._rest_until = None, now + PROGRESS_SECONDS
            self._schedule()

    def _stop_resting(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None

    def _start(self) -> None:
        self._stop_resting()
        self._pushing = True
        self._latest_push = self.bot.spawn(self._push())

    async def _push(self) -> None:
        place, loop, room = self.session.place, asyncio.get_running_loop(), self.room
        logs.locate(place.guild_id, place.channel_id, place.id)
        rest = PROGRESS_SECONDS if self.posts.have_tokens else SLOW_PROGRESS_SECONDS
        stall = loop.call_later(STALL_SECONDS, self._hold_clock)
        try:
            done = await self._catch_up(room)
        except FAILURES as error:
            if isinstance(error, discord.HTTPException) and error.status == 401:
                self.bot.token_rejected.set()  # no fault of this game's, which waits for a restart
                return
            done = await self._failed(room, error)
        except Exception:
            log.exception("Couldn't draw the game")
            await self.session.abandon(Mishap.FAULT)
            done = True
        finally:
            stall.cancel()
        self._rest_until = loop.time() + (self._retry_in or rest)
        self._pushing = False
        if done and self.session.driver.is_over(room):
            self._backlog.clear()
            await self.bot.stages.strike(self)
        else:
            self._schedule()

    async def _catch_up(self, room: Room[O, G]) -> bool:
        """True if the public messages are known to show this state."""
        done = False
        if self._backlog or self.posts.have_tokens or self.bot.budget.has_spare:
            await self._show(room)
            done = not self.posts.in_doubt
            if not done:
                self._backlog.append(self.room)
        self._retry_in = 0.0
        if self._holding:
            self._holding = False
            self.session.wake()
        return done

    async def _failed(self, room: Room[O, G], error: Exception) -> bool:
        """True if there is nothing more to try."""
        self._backlog.append(self.room)
        if is_refused(error):
            return await self._refused(room, error)
        log.warning("Couldn't update the game's messages: %r", error)
        self._retry_in = min(2 * self._retry_in or 1.0, LONGEST_WAIT)
        self._hold_clock()
        return False

    def _hold_clock(self) -> None:
        """Nobody should run out of time on a turn that they can't see."""
        if not self.session.over and self.posts.lack(self._wanted(self.room)):
            self._holding = True
            self.session.pause()

    async def _show(self, room: Room[O, G]) -> None:
        passed = [state for state in self._backlog if state is not room]
        resurface, self._resurface, self._behind = self._resurface, False, False
        self._backlog.clear()
        wanted = [self._wanted(state) for state in (*passed, room)]
        for posts, later in pairwise(wanted):
            await self.posts.show_missed(posts, later)
        await self.posts.show(wanted[-1], resurface=resurface)

    async def _refused(self, room: Room[O, G], error: Exception) -> bool:
        """Discord will never take this message. True if there is nothing more to try."""
        log.warning("Discord refused a message: %s", error)
        forbidden = isinstance(error, discord.Forbidden)
        wanted = self._wanted(room)
        if forbidden and self.setting.pictures and any(post.screen.uploads for post in wanted):
            self.setting.pictures = False
            return False
        if self.session.driver.is_over(room):
            await self.posts.show_in_place(wanted[-1].screen)
            return True
        gone = isinstance(error, discord.NotFound)
        await self.session.abandon(
            Mishap.NO_ACCESS if forbidden else Mishap.CHANNEL_GONE if gone else Mishap.REJECTED
        )
        if not self.session.over:
            self._backlog.clear()  # the session presents its end once that is saved
        return False
