"""A record of all that the bot sends and logs."""

import logging
import traceback
from dataclasses import dataclass, field

import regex
import simcord

from bot.games.play import Refusal
from tests.sim.messages import strings, walk

EMOJI = regex.compile(r"\p{Extended_Pictographic}|\p{Regional_Indicator}{2}|[#*0-9]\ufe0f?\u20e3")
INVALID_BODY, ALREADY_ACKNOWLEDGED = 50035, 40060


@dataclass(frozen=True)
class Sent:
    """One request that Discord accepted."""

    at: float
    method: str
    path: str
    body: object = field(repr=False)
    text: str
    message_id: int | None
    private_to: int | None
    pinged: tuple


class Traffic(logging.Handler):
    def __init__(self, env):
        super().__init__(logging.ERROR)
        self.env, self.sent = env, []
        self._errors, self._posted, self._cursor = [], set(), 0

    def emit(self, record):
        self._errors.append(f"The bot logged: {self.format(record)}")

    def take_errors(self):
        raised = self.env.errors[self._cursor :]
        self._cursor += len(raised)
        errors, self._errors = self._errors, []
        for error in raised:
            cause = getattr(error, "original", error)
            if not isinstance(cause, Refusal) and not any(str(cause) in e for e in errors):
                errors.append("".join(traceback.format_exception(cause)))
        return errors

    def on_request(self, method, path, body, outcome):
        if isinstance(outcome, simcord.BackendError):
            if outcome.code in (INVALID_BODY, ALREADY_ACKNOWLEDGED):
                self._errors.append(f"Discord rejected {method} {path}: {outcome}")
            return
        if method == "GET" or path.startswith("/applications/"):
            return
        self._check_emoji(body)
        message = self._message(outcome)
        self.sent.append(
            Sent(
                at=self.env.now().timestamp(),
                method=method,
                path=path,
                body=body,
                text="\n".join(strings(body)),
                message_id=message.id if message else None,
                private_to=self._audience(path, message),
                pinged=self._pinged(message),
            )
        )

    def _check_emoji(self, body):
        # SimCord takes any text as a button's emoji. Discord doesn't.
        for node in walk(body):
            emoji = node.get("emoji")
            if not emoji or emoji.get("id"):
                continue
            if not (EMOJI.match(emoji["name"]) and regex.fullmatch(r"\X", emoji["name"])):
                self._errors.append(f"Discord would reject {emoji['name']!r} as an emoji")

    def _message(self, outcome):
        if not isinstance(outcome, dict):
            return None
        payload = outcome.get("resource", {}).get("message", outcome)
        if "author" not in payload:
            return None
        return self.env.backend.get_message(int(payload["channel_id"]), int(payload["id"]))

    def _audience(self, path, message):
        if message:
            return int(message.interaction_metadata["user"]["id"]) if message.is_ephemeral else None
        if path.startswith("/interactions/"):
            return self.env.backend.interactions[int(path.split("/")[2])].user_id
        return None

    def _pinged(self, message):
        """Only a new, public message notifies anyone."""
        if message is None or message.id in self._posted or message.is_ephemeral:
            return ()
        self._posted.add(message.id)
        everyone = ["everyone"] if message.mention_everyone else []
        return (*message.ping_user_ids, *message.ping_role_ids, *everyone)
