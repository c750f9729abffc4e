from bot.games.fanzy import game as fanzy
from bot.games.fanzy.decks import built_in_deck
from bot.games.fanzy.state import Mode
from bot.games.lobby import Lobby
from bot.games.play import Seat
from bot.sessions.room import Room, recorded_in


def test_who_was_recorded_is_asked_of_the_rules_only_if_the_save_does_not_say():
    seats = [Seat(1, "Ana"), Seat(2, "Ben")]
    game = fanzy.new_game(seats, mode=Mode.HIGH_FIVE, cards=built_in_deck().cards, seed="s", now=0)
    game.rounds_done, game.player(2).cards = 2, 2
    room = Room(Lobby(1, seats, 0), None, fanzy.stop(game, 1))
    assert recorded_in(room, fanzy) == [1]
    room.recorded = []
    assert recorded_in(room, fanzy) == []
