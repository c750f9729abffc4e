"""How a request goes wrong: Discord's own refusals, its limits, and injected faults."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field

CUT = 0  # as a status: the connection is cut, with no reply

# Requests, in seconds. Discord doesn't publish these; they are what bot authors report.
GLOBAL = (50, 1.0)
BUCKETS = {"post": (5, 5.0), "edit": (5, 5.0), "delete": (5, 1.0), "webhook": (5, 2.0)}


class Rejected(Exception):
    def __init__(self, status, code=0, message="Injected", **more):
        self.status, self.body = status, {"code": code, "message": message, **more}


class Blocked(Exception):
    """Refused on the way to Discord."""

    def __init__(self, status, body):
        self.status, self.body = status, body


def too_fast(seconds, *, everywhere=False):
    more = {"retry_after": round(seconds, 3), "global": everywhere}
    return Rejected(429, 0, "You are being rate limited.", **more)


@dataclass
class Fault:
    """Applies to the next `times` requests on these routes (rest.py names them) that fit `where`.

    The request waits for `delay`, and for `release()` if held. Then it fails if there is a
    `status`. With `lands`, it has taken effect before any of that.
    """

    routes: tuple[str, ...]
    where: Callable = lambda request: True
    times: float = 1
    delay: float = 0.0
    hold: bool = False
    status: int | None = None
    code: int = 0
    retry_after: float = 0.2
    everywhere: bool = False  # of a 429: the global limit
    page: bytes | None = None  # the failure is Cloudflare's, with this body and no Via
    lands: bool = False
    hits: list = field(default_factory=list)
    _released: asyncio.Event = field(default_factory=asyncio.Event)

    def takes(self, request):
        fits = not self.routes or request.route in self.routes
        if fits and len(self.hits) < self.times and self.where(request):
            self.hits.append(request)
            return True
        return False

    def release(self):
        """Let held requests go on, and take no more."""
        self.times = 0
        self._released.set()

    async def strike(self):
        await asyncio.sleep(self.delay)
        if self.hold:
            await self._released.wait()
        if self.page is not None:
            raise Blocked(self.status, self.page)
        if self.status == 429:
            raise too_fast(self.retry_after, everywhere=self.everywhere)
        if self.status is not None:
            raise Rejected(self.status, self.code)


class Limits:
    def __init__(self):
        self._windows = {}  # by bucket: [when it resets, requests left]
        self._sweep_at = 0.0

    def spend_global(self):
        left, wait = self._spend("global", *GLOBAL)
        if left < 0:
            raise too_fast(wait, everywhere=True)

    def spend(self, bucket, whose, headers):
        most, seconds = BUCKETS[bucket]
        left, wait = self._spend((bucket, whose), most, seconds)
        headers["X-RateLimit-Bucket"] = bucket
        headers["X-RateLimit-Limit"] = str(most)
        headers["X-RateLimit-Remaining"] = str(max(left, 0))
        headers["X-RateLimit-Reset"] = f"{time.time() + wait:.3f}"
        headers["X-RateLimit-Reset-After"] = f"{wait:.3f}"
        if left < 0:
            raise too_fast(wait)

    def _spend(self, key, most, seconds):
        now = time.monotonic()
        if now > self._sweep_at:
            self._windows = {k: window for k, window in self._windows.items() if window[0] > now}
            self._sweep_at = now + 10
        window = self._windows.get(key)
        if window is None or window[0] <= now:
            window = self._windows[key] = [now + seconds, most]
        window[1] -= 1
        return window[1], window[0] - now + 0.001
