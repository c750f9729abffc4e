"""Every use of SimCord's private parts, for the demo and the tests. SimCord is pinned for them.

As shipped, SimCord runs a timer that is nearly due on the wall clock and waits for it, so it can
neither run a timed game live nor test one quickly. `VirtualEnv` is for tests; `LiveEnv` and
`LivePreview` are the demo.
"""

import asyncio
import contextvars
import io
import json
from collections import deque
from collections.abc import Callable, Coroutine, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from datetime import UTC, datetime, timedelta
from functools import lru_cache, partial
from importlib.resources import files
from typing import Any, TypeVar
from unittest.mock import patch

import aiosqlite
import discord
import simcord
from aiohttp import web
from PIL import Image
from simcord import _dpy_internals, actors
from simcord._runtime import _CLOCK_SCOPE, _CallbackRecord
from simcord.backend.models import Interaction, Message
from simcord.http import router
from simcord.preview import Preview, _action_plans, _component_projection, _messages, _snapshot
from simcord.preview._markdown import markdown_tokens
from simcord.preview._pages import _Page
from simcord.preview._server import PreviewServer

from bot.demo.changes import Changes
from bot.demo.typed import typed_command

T = TypeVar("T")
Event = tuple[str, Mapping[str, Any]]

DISCORD_EPOCH = datetime.fromtimestamp(discord.utils.DISCORD_EPOCH / 1000, UTC)

# A timer this short only yields to the loop; nobody should have to advance time for it.
PROMPT_SECONDS = 0.01
ANSWER_SECONDS = 3
SHOWN = 20  # messages at a time


class VirtualEnv(simcord.Env):
    """Time moves only when told to, and an action is over when the bot has nothing left to run.

    SimCord's own test for that gives up on a task that waits for a lock, an event or a timeout.
    Here only threads count as work in progress: executors and SQLite's connections.
    """

    def __init__(self, bot: discord.Client, **options: Any) -> None:
        super().__init__(bot, **options)
        self._queries: set[asyncio.Future[None]] = set()
        self._prompt: list[_CallbackRecord] = []
        self._holding = False
        self.backend.snowflake = self._snowflake  # type: ignore[method-assign]

    def _snowflake(self) -> int:
        # SimCord goes through a float here, and can come out a millisecond short.
        return self.backend._allocate_at((self.now() - DISCORD_EPOCH) // timedelta(milliseconds=1))

    def _schedule_timer(self, record: _CallbackRecord, *_: Any) -> None:
        if record.when is not None and record.when - self._virtual_time < PROMPT_SECONDS:
            self._prompt.append(record)

    def _timers(self) -> list[tuple[float, _CallbackRecord]]:
        live = [r for r in self._work.callbacks if r.handle and not r.handle.cancelled()]
        self._work.callbacks = live
        timers = [(record.when, record) for record in live if record.when is not None]
        return sorted(timers, key=lambda timer: timer[0])

    def next_timer(self) -> float | None:
        """Seconds until the bot's next timer."""
        return next((when - self._virtual_time for when, _ in self._timers()), None)

    async def _settle_internal(self, **_: Any) -> None:
        if self._holding:
            return
        loop: Any = asyncio.get_running_loop()
        deadline = loop.time() + self.settle_timeout
        while (left := deadline - loop.time()) > 0:
            await asyncio.sleep(0)
            if threads := {*self._queries, *self._work.executors}:
                await asyncio.wait(threads, timeout=left)
            elif not loop._ready and not self._fire_timer():
                return
        busy = [record.label for record in self._work.tasks.values()]
        raise TimeoutError(f"The bot was still busy after {self.settle_timeout} s: {busy}")

    def _fire_timer(self) -> bool:
        timers = self._timers()
        self._prompt = [record for _, record in timers if any(record is p for p in self._prompt)]
        # The slack absorbs rounding: a timer for 3 s has fired once 3 s have passed.
        if not timers or (timers[0][0] > self._virtual_time + 1e-5 and not self._prompt):
            return False
        when, record = timers[0]
        self.backend.advance_clock(max(0.0, when - self._virtual_time))
        assert record.handle is not None
        record.handle._run()
        return True

    @contextmanager
    def watching(self, on_request: Callable[[str, str, Any, Any], None]) -> Iterator[None]:
        """Track SQLite's threads, and report each request's method, path, body and outcome."""

        def tracked(call: Callable[..., Any]) -> Callable[..., Any]:
            async def track(*args: Any, **kwargs: Any) -> Any:
                done = asyncio.get_running_loop().create_future()
                self._queries.add(done)
                try:
                    return await call(*args, **kwargs)
                finally:
                    self._queries.remove(done)
                    done.set_result(None)

            return track

        def report(backend: Any, method: str, path: str, **request: Any) -> Any:
            try:
                outcome = dispatch(backend, method, path, **request)
            except simcord.BackendError as error:
                on_request(method, path, request.get("json"), error)
                raise
            on_request(method, path, request.get("json"), outcome)
            return outcome

        dispatch = router.dispatch
        with ExitStack() as patches:
            patches.enter_context(patch.object(router, "dispatch", report))
            for name in ("_connect", "_execute", "close"):
                call = tracked(getattr(aiosqlite.Connection, name))
                patches.enter_context(patch.object(aiosqlite.Connection, name, call))
            yield

    @contextmanager
    def holding(self, seconds_ahead: float = 0.0) -> Iterator[list[Event]]:
        """Collect what people do instead of telling the bot, stamped this far in the future."""
        events: list[Event] = []
        clock, now = self.backend.clock, self._virtual_time
        self._holding, clock.elapsed = True, now + seconds_ahead
        try:
            with patch.object(self.backend, "subscribers", [lambda *event: events.append(event)]):
                yield events
        finally:
            self._holding, clock.elapsed = False, now

    async def restart_after(self, seconds: float, bot: discord.Client) -> None:
        """Cut the running bot off where it stands, and start another after a while."""
        attach = simcord.env._attach_bot  # type: ignore[attr-defined]

        async def attach_later(env: simcord.Env, bot: discord.Client) -> None:
            self.backend.advance_clock(seconds)
            await attach(env, bot)

        with patch.object(simcord.env, "_attach_bot", attach_later):
            await self.restart_bot(bot)


def share_clock(env: simcord.Env) -> None:
    """Make `discord.utils.utcnow()` the simulation's time for the caller too, while it runs."""
    _CLOCK_SCOPE.set(env)


def as_bot(env: simcord.Env, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
    """Start a task that belongs to the bot: on its clock, and with its connection to Discord."""
    with env._bot_scope():
        return asyncio.create_task(work, context=contextvars.copy_context())


def interaction_of(result: simcord.InteractionResult) -> Interaction:
    return result._interaction


async def press_unchecked(
    member: simcord.MemberActor, message: Message, custom_id: str
) -> simcord.InteractionResult:
    """Press a button as a client that lags would: the message may no longer have it."""
    data = {"custom_id": custom_id, "component_type": discord.ComponentType.button.value}
    return await actors._component_interaction(member, message, data)


class LiveEnv(simcord.Env):
    """The bot runs free on the wall clock, and an action is over when the bot has answered it."""

    def __init__(self, bot: discord.Client) -> None:
        super().__init__(bot, shard_count=bot.shard_count or 1)
        self.changes = Changes()
        self._asked: list[Interaction] = []
        self._register_dispatch_observer(self._asked.append)
        backend: Any = self.backend
        backend.clock.now = lambda: datetime.now(UTC)
        backend.transcript, backend.http_requests = self.changes, deque(maxlen=1)

    @contextmanager
    def _bot_scope(self) -> Iterator[None]:
        # SimCord takes over the timers of work that it knows to be the bot's, so it isn't told.
        token = _dpy_internals.set_webhook_adapter(self._webhook_adapter)
        try:
            yield
        finally:
            _dpy_internals.reset_webhook_adapter(token)

    def _capture_errors(self) -> None:
        """The bot reports its own. To SimCord, even a polite refusal is a failed command."""

    async def _settle_internal(self, **_: Any) -> None:
        await self.changes.until(lambda: all(i.responded for i in self._asked), ANSWER_SECONDS)
        self._asked.clear()


@lru_cache(maxsize=512)
def _parsed(text: str | None, profile: str, context: str) -> str:
    return json.dumps(markdown_tokens(text, profile, context=json.loads(context)))


def _remembered_tokens(text: str | None, profile: str, context: object = None) -> Any:
    return json.loads(_parsed(text, profile, json.dumps(context)))


class LivePreview(Preview):
    """The channel in a browser. A page is redrawn when it asks and something has changed."""

    env: LiveEnv
    # Browsers freeze a tab in the background; it should still work when its player comes back.
    _PAGE_LEASE_SECONDS = 24 * 3600.0
    _MAX_PAGES = 256

    def __init__(
        self, env: LiveEnv, channel: simcord.ChannelHandle, viewers: tuple[Any, ...], port: int
    ) -> None:
        page: dict[str, Any] = {"layout": "channel", "display": "responsive", "locale": "en-US"}
        page |= {"width": 960, "height": 720, "timezone": "UTC", "presentation_time": None}
        super().__init__(env, channel, viewers, assets=None, port=port, **page)
        self._server = _LiveServer(self, port)
        self._turn = asyncio.Lock()
        self._drawn_at: dict[str, int] = {}

    def _initial_target(self, viewer: Any, channel_id: int) -> None:
        """A page with no message to focus on follows the newest."""

    def _publish_message_pages(self, *, reason: str = "action") -> None:
        """Each page finds out by itself that it is behind."""

    def _publish(self, page: _Page, **why: Any) -> None:
        self._drawn_at[page.id] = self.env.changes.count
        self._advance_presentation_time()
        # SimCord parses every message at every redraw, and again for a list that the demo hides.
        no_list = _snapshot._message_navigation(self, page, [])  # type: ignore[attr-defined]
        with (
            patch.object(_messages, "markdown_tokens", _remembered_tokens),
            patch.object(_component_projection, "markdown_tokens", _remembered_tokens),
            patch.object(_snapshot, "_message_navigation", lambda *_: no_list),
            patch.object(_snapshot, "HISTORY_WINDOW_SIZE", SHOWN),
        ):
            super()._publish(page, **why)
        # Told a picture's size, the page keeps its place while it loads.
        for asset in page.assets.values():
            if asset.contentType == "image/png" and asset.digest and not asset.validated:
                with (
                    suppress(OSError),
                    Image.open(io.BytesIO(self._blobs[asset.digest].data)) as png,
                ):
                    (asset.width, asset.height), asset.validated = png.size, True

    async def _prepare_asset(self, context_id: str | None, asset_id: str, **how: Any) -> Any:
        # SimCord would start a process to check each of the bot's pictures.
        _, asset, data = self._authorized_asset(context_id, asset_id)
        if asset.contentType == "image/png" and asset.validated:
            return asset.contentType, data, asset.filename
        return await super()._prepare_asset(context_id, asset_id, **how)

    async def catch_up(self, context_id: str | None, revision: str | None) -> None:
        """Wait a while for something newer than the revision that a page shows."""
        if (page := self._pages.get(context_id or "")) is None:
            return

        def behind() -> bool:
            return self._drawn_at[page.id] != self.env.changes.count

        await self.env.changes.until(
            lambda: self._closed or behind() or str(page.revision) != revision, 10
        )
        if behind() and not self._closed:
            self._publish(page, reason="refresh")

    async def _cleanup(self) -> None:
        self.env.changes.append()
        await super()._cleanup()

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self._turn:
            page = self._get_page(context_id)
            if isinstance(body, Mapping):
                body = {**body, "published_revision": page.revision}
                if body.get("kind") in ("run_command", "send_message"):
                    page.window_end_id = None
            revision = page.revision
            with patch.multiple(_action_plans, HISTORY_WINDOW_SIZE=SHOWN, HISTORY_STEP=SHOWN // 2):
                receipt = await super()._action(context_id, body)
            if page.revision == revision:
                self._publish(page)  # the page waits for a new revision after each action
            return receipt

    def _prepare_action(self, page: _Page, kind: str, body: Mapping[str, Any]) -> Any:
        who, act = page.viewer, None
        if kind == "send_message":
            act = typed_command(self.env, who, self.channel, str(body.get("content")))
        elif kind == "click" and isinstance(body.get("custom_id"), str):
            # SimCord presses whichever button has come to be in the place of the one clicked.
            message = self._target_message(page, self._target_id(body["target_id"], who))
            act = partial(press_unchecked, who, message, body["custom_id"])
        if act is None:
            return super()._prepare_action(page, kind, body)
        return lambda action, cursor: self._run_interaction_action(page, action, cursor, act())


# What to replace in SimCord's scripts, and with what. `demo` is page.js.
PAGE_EDITS = {
    "/": {
        "SimCord Preview<": "Tailgate demo<",
        "<strong>SimCord</strong><small>Preview": "<strong>Tailgate</strong><small>demo on SimCord",
        ">Viewing as": ">Playing as",
        '<script type="module"': '<script src="/demo.js"></script><script type="module"',
    },
    "/app.js": {
        'request("/api/state", "GET", undefined, state.contextId, signal)': "demo.read(signal, "
        'request(`/api/state?after=${state.publishedRevision}`, "GET", undefined, '
        "state.contextId, signal))",
        "{ rememberReceipt(receipt);": "{ demo.answered(receipt); rememberReceipt(receipt);",
    },
    # As in Discord, Enter sends a command rather than adding its first option.
    "/commands.js": {
        "if (active instanceof HTMLElement)": "if (active && demo.picks(event))",
        "focus: Boolean(next)": "focus: true",
        ": restore ? fieldFor": ": restore && !focus ? fieldFor",
    },
    "/session.js": {"interval = 500": "interval = 40"},
    "/actions.js": {
        "let sequence = 0;": "let sequence = 0; const early = [];",
        "pageIntent(kind, extra); return; }\n    if (uncertain) {": "pageIntent(kind, extra); "
        'else if (kind === "click" || kind !== pending?.kind) early.push([kind, extra, metadata]); '
        "return; } if (uncertain) {",
        "if (!pageAction(kind) && awaitingRevision !== null": "if (false",
        'for (const kind of ["close",': "if (early.length && !uncertain) "
        'return dispatch(...early.shift()); for (const kind of ["close",',
    },
    "/components.js": {"onClick?.(controlKey)": "onClick?.(controlKey, component.custom_id)"},
    "/surfaces.js": {
        '(controlKey) => dispatch("click", {': '(controlKey, custom_id) => dispatch("click", '
        "{ custom_id,",
        "blocked || button.disabled": "button.disabled",
    },
    "/timeline.js": {
        "ui.timeline.scrollHeight - ui.timeline.scrollTop - ui.timeline.clientHeight <= 1": (
            "demo.following"
        ),
        "ui.newMessages.hidden = true;\n    dispatch(": "demo.following = true; dispatch(",
    },
    # Refilling the list of players closes it, if it is open.
    "/workbench.js": {
        "ui.viewer.replaceChildren();": "const filled = ui.viewer.length > 0;",
        "viewers.forEach((viewer) => {": "if (!filled) viewers.forEach((viewer) => {",
        "ui.viewer.value = snapshot.viewerId": "if (!filled) ui.viewer.value = snapshot.viewerId",
    },
    "/text.js": {"if (title) time.title": "time.dataset.style = style; if (title) time.title"},
    "/media.js": {
        "image.height = height;": "image.height = height; image.style.aspectRatio = width / height;"
    },
    "/presentation.js": {
        "configured.timezone ||": "Intl.DateTimeFormat().resolvedOptions().timeZone ||",
        "FONT_REQUIREMENTS.map(": "FONT_REQUIREMENTS.slice(0, 4).map(",
    },
}


class _LiveServer(PreviewServer):
    preview: LivePreview
    _STATIC_FILES = PreviewServer._STATIC_FILES | {"/demo.js": "dom.js"}

    async def _state(self, request: web.Request) -> Any:
        if self._authorized(request):
            context_id = request.headers.get("X-Simcord-Context")
            await self.preview.catch_up(context_id, request.query.get("after"))
        return await super()._state(request)

    async def _static(self, request: web.Request) -> Any:
        response = await super()._static(request)
        if request.path == "/demo.js":
            response.text = (files("bot.demo") / "page.js").read_text("utf-8")
        elif request.path == "/preview.css":
            response.text += (files("bot.demo") / "page.css").read_text("utf-8")
        for old, new in PAGE_EDITS.get(request.path, {}).items():
            assert response.text.count(old) == 1, f"SimCord's {request.path} has changed at {old}"
            response.text = response.text.replace(old, new)
        return response
