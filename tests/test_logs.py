import contextvars
import logging

from bot import logs


def line(message):
    return logs.Formatter("s3cret").format(logging.makeLogRecord({"msg": message}))


def test_a_line_says_where_it_comes_from():
    def in_a_game():
        logs.locate(1, 2, "abc")
        return line("hello")

    assert contextvars.Context().run(in_a_game).endswith("server=1 channel=2 game=abc: hello")


def test_tokens_never_reach_the_log():
    logged = line("Bot s3cret at /webhooks/12/aW50ZXI/messages and /interactions/3/b2s/callback")
    assert not any(secret in logged for secret in ("s3cret", "aW50ZXI", "b2s"))
