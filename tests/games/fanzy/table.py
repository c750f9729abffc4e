"""A game of Fanzy with loaded dice and a clock that the test moves."""

import pytest

from bot.games.fanzy.actions import Call, OpenTray, Pick, Roll, Tap
from bot.games.fanzy.cards import FOUR_SHIELDS
from bot.games.fanzy.decks import built_in_deck
from bot.games.fanzy.game import apply, due, is_over, new_game
from bot.games.fanzy.state import Mode, Phase
from bot.games.play import Leave, Moment, Refusal, Seat
from tests.games.fanzy.script import SUDDEN_DEATH, meeting, missing

ANA, BEN, CY, DEE = 1, 2, 3, 4
SKEW = 5000.0  # Discord's clock is far from the host's, so a rule that mixes them fails

_standard = {card.title: card for card in built_in_deck().cards}
ORANGE = _standard["Wearing Orange"]  # the easiest
CATS = _standard["Big Cats"]
BIRDS = _standard["Birds"]
PURPLE = _standard["Wearing Purple"]  # the hardest of these four


class Table:
    def __init__(self, script, players=2, mode=Mode.HIGH_FIVE, *, bots=(), seed="s", **options):
        seats = [Seat(number, f"P{number}") for number in range(1, players + 1)]
        seats += [Seat(-number, level, level) for number, level in enumerate(bots, 1)]
        self.script = script
        self.now = 0.0
        self.game = new_game(seats, mode=mode, seed=seed, now=0.0, **options)

    def __getitem__(self, player):
        return self.game.player(player)

    def status(self, player):
        return self.game.status(self[player])

    def do(self, action, after=0.0, stamp=None):
        self.now += after
        at = Moment(self.now, SKEW + (self.now if stamp is None else stamp))
        self.game = apply(self.game, action, at)

    def wait(self):
        """Let the next timeout or computer's move happen. Returns how long that took."""
        at, action = due(self.game)
        waited = max(0.0, at - self.now)
        self.do(action, waited)
        return round(waited, 6)

    def deal(self, *cards):
        """Wait for the next round, in which these cards turn up first."""
        top = [self.game.cards.index(card) for card in cards]
        self.game.deck = top + [card for card in self.game.deck if card not in top]
        while self.game.phase is not Phase.ROUND:
            self.wait()
        return self

    def open_tray(self, player, after=0.0):
        self.do(OpenTray(player), after)

    def roll(self, player, dice=None, after=0.4):
        if dice:
            self.script.next(player, dice)
        self.do(Roll(player, self.game.deal), after)

    def tap(self, player, *dice):
        for die in dice:
            self.do(Tap(player, self.game.deal, die))

    def call(self, player, after=0.0, stamp=None):
        self.do(Call(player, self.game.deal), after, stamp)

    def leave(self, player):
        self.do(Leave(player))

    def pick(self, minigame):
        self.do(Pick(self.game.picker, minigame))

    def take(self, player, card=None):
        """The player rolls what meets a card, by default the hardest up, calls, and is settled."""
        card = card or max(self.game.face_up, key=lambda card: card.expected_rolls)
        self.roll(player, meeting(card))
        self.call(player)
        self.wait()

    def win_rounds(self, *players):
        for player in players:
            self.deal().take(player)

    def call_falsely(self, player):
        self.roll(player, missing(*self.game.targets))
        self.call(player)

    def dead_heat(self, dice, apart=0.1):
        """Each player rolls their dice; they call in turn, and the first claim is settled."""
        for player, roll in dice.items():
            self.roll(player, roll)
        for turn, player in enumerate(dice):
            self.call(player, after=apart if turn else 0)
        self.wait()

    def win_roll_off(self, player):
        if self.game.phase is Phase.COUNTDOWN:
            self.wait()
        assert self.game.targets == [FOUR_SHIELDS]
        self.roll(player, SUDDEN_DEATH)
        self.call(player)
        self.wait()

    @property
    def cards(self):
        return [player.cards for player in self.game.players]

    @property
    def over(self):
        return is_over(self.game)


def refused(reason):
    return pytest.raises(Refusal, check=lambda refusal: refusal.reason == reason)
