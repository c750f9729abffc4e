"""A game of Feud on a table, with small boards whose points are easy to add up."""

import pytest

from bot.games.feud import game as feud
from bot.games.feud.actions import Buzz, Choose, GiveUp, Guess
from bot.games.feud.scene import scene
from bot.games.feud.state import Phase
from bot.games.feud.survey import Answer, Question
from bot.games.play import Moment, Refusal, Seat

# Odd ids play for Red and even ids for Blue, in this order.
ANA, BEN, CY, DEE, ELI, FAY = 1, 2, 3, 4, 5, 6
HOST = 99
RED, BLUE = 0, 1
POINTS = (40, 25, 15, 10, 5)


def question(number, points=POINTS):
    answers = (Answer(f"a{n}", f"Secret {number}.{n}", worth) for n, worth in enumerate(points))
    return Question(f"q{number}", f"Question {number}?", tuple(answers), "Estimates")


def seats(count):
    return [Seat(n + 1, f"Player {n + 1}", team=n % 2) for n in range(count)]


def refused(reason):
    return pytest.raises(Refusal, check=lambda refusal: refusal.reason == reason)


class Table:
    def __init__(self, players=4, *, hosted=False, spares=6, points=POINTS, seed="s", **options):
        cards = [question(number, points) for number in range(8 + spares)]
        self.now = 0
        self.game = feud.new_game(
            seats(players) if isinstance(players, int) else players,
            face_offs=cards[:3],
            fast_money=cards[3:8],
            spares=cards[8:],
            host=Seat(HOST, "Host") if hosted else None,
            seed=seed,
            now=0,
            **options,
        )

    @property
    def scene(self):
        return scene(self.game)

    @property
    def play(self):
        return self.game.play

    @property
    def phase(self):
        return self.play.phase

    @property
    def up(self):
        return self.game.up

    @property
    def events(self):
        return [news.event for news in self.game.news]

    @property
    def seconds_left(self):
        return feud.due(self.game).at - self.now

    def do(self, action):
        self.game = feud.apply(self.game, action, Moment(self.now, self.now))

    def move(self, kind, player, *details):
        self.do(kind(player, self.game.turn, *details))

    def wait(self, times=1):
        """Let whatever is due happen."""
        for _ in range(times):
            self.now, action = feud.due(self.game)
            self.do(action)

    def buzz(self, player):
        while self.phase in (Phase.RECAP, Phase.READING):
            self.wait()
        self.move(Buzz, player)

    def say(self, *verdicts):
        """Whoever is up guesses, once for each verdict."""
        for verdict in verdicts:
            self.move(Guess, self.up[0], "a guess", verdict)

    def give_up(self, times=1):
        for _ in range(times):
            self.move(GiveUp, self.up[0])

    def take_control(self, side=RED):
        """That side finds the top answer, and plays."""
        if self.phase is Phase.RECAP:
            self.wait()
        self.buzz(self.play.openers[side])
        self.say(0)
        self.move(Choose, self.up[0], True)
        return self

    def to_steal(self, side=RED):
        self.take_control(side).say(None, None, None)
        return self

    def win_round(self, side=RED):
        """That side takes a pot of just the top answer."""
        self.to_steal(side).say(None)
        return self

    def to_fast_money(self, winners=(RED, RED, RED)):
        for side in winners:
            self.win_round(side)
        self.wait()
        return self

    def to_level_scores(self):
        """Red 40 + 40 × 2, Blue (40 + 15 + 5) × 2: level after three rounds."""
        self.win_round(RED).win_round(RED).take_control(BLUE).say(2, 4, None, None, None, None)
        self.wait()
        return self

    def to_tiebreak(self):
        self.to_level_scores()
        if self.phase is Phase.PICKING:
            self.wait()
        self.give_up(10)
        self.wait()
        return self
