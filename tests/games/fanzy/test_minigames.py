import pytest

from bot.games.fanzy.actions import Pick
from bot.games.fanzy.cards import Card
from bot.games.fanzy.decks import built_in_decks
from bot.games.fanzy.game import outcome
from bot.games.fanzy.state import MINIGAMES, Ending, Mode, Phase, Stake, Status
from bot.games.play import Level
from tests.games.fanzy.table import ANA, BEN, BIRDS, CATS, CY, DEE, PURPLE, refused

SIXTY = [card for deck in built_in_decks() for card in deck.cards]


def test_f13_one_card_a_round_and_the_first_to_five_wins(seat):
    table = seat()
    assert table.game.mode is Mode.HIGH_FIVE
    for player in [ANA, BEN] * 4 + [BEN]:
        assert len(table.deal().game.up) == 1
        table.take(player)
    assert (table.cards, table.game.ending, table.game.winner) == ([4, 5], Ending.WON, BEN)
    with refused("over"):
        table.roll(ANA)


def test_f12_a_fresh_copy_follows_the_last_card_of_the_deck(seat):
    table, seen = seat(8), []
    for turn in range(32):
        seen += table.deal().game.face_up
        table.take(turn % 8 + 1)
    assert (len(set(seen[:20])), len(set(seen[20:]))) == (20, 12)
    assert seen[20:] != seen[:12]


@pytest.mark.parametrize("seed", "abcde")
def test_f12_the_fresh_copy_goes_without_the_cards_face_up(seat, seed):
    table = seat(8, Mode.SHUTOUT, seed=seed)
    for _ in range(2):
        table.deal()
        for player in range(1, 8):
            table.take(player)
    left = list(table.game.deck)
    table.deal()
    assert (len(left), table.game.up[:6]) == (6, left)
    assert sorted(table.game.up + table.game.deck) == list(range(20))


def test_f14_either_card_takes_both_and_most_cards_wins_when_the_piles_are_empty(seat):
    table, seen = seat(2, Mode.DOUBLE), []
    for turn, player in enumerate([ANA] * 4 + [BEN] * 6):
        seen += table.deal().game.face_up
        table.take(player, table.game.face_up[turn % 2])
    assert (table.cards, table.game.winner, len(set(seen))) == ([8, 12], BEN, 20)


@pytest.mark.parametrize(("size", "dealt"), [(19, 18), (20, 20), (21, 20), (60, 20)])
@pytest.mark.parametrize("players", [2, 8])
def test_f14_an_odd_card_is_dropped_and_at_most_twenty_are_dealt(seat, size, dealt, players):
    games = [seat(players, Mode.DOUBLE, cards=SIXTY[:size], seed=str(n)).game for n in range(25)]
    assert {len(game.deck) for game in games} == {dealt}
    # The cards left out are random ones.
    assert len({game.cards[card] for game in games for card in game.deck}) == size


def test_f14_f11_a_pair_that_nobody_takes_comes_up_again(seat):
    table = seat(2, Mode.DOUBLE)
    pair = table.deal().game.face_up
    table.wait()
    table.win_rounds(*[ANA] * 9)
    assert table.deal().game.face_up == pair


def test_f14_f10_a_tie_at_the_end_goes_to_a_roll_off(seat):
    table = seat(3, Mode.DOUBLE)
    table.win_rounds(*[ANA, CY] * 4, BEN, BEN)
    assert (table.game.roll_off.players, table.game.roll_off.stake) == ([ANA, CY], Stake.MINIGAME)
    table.win_roll_off(CY)
    places = {result.player: (result.place, result.score) for result in outcome(table.game).results}
    assert places == {CY: (1, 8), ANA: (2, 8), BEN: (3, 4)}


@pytest.mark.parametrize("players", range(2, 9))
def test_f15_one_card_fewer_than_players(seat, players):
    assert len(seat(players, Mode.SHUTOUT).deal().game.up) == players - 1


def test_f15_players_are_counted_at_each_rounds_start(seat):
    table = seat(4, Mode.SHUTOUT).deal()
    table.leave(DEE)
    assert len(table.game.up) == 3
    for player in (ANA, BEN, CY):
        table.take(player)
    assert len(table.deal().game.up) == 2


def test_f15_a_taker_is_done_and_the_round_runs_until_all_cards_are_taken(seat):
    table = seat(3, Mode.SHUTOUT).deal()
    table.take(ANA)
    assert (table.status(ANA), table.game.phase) == (Status.DONE, Phase.ROUND)
    assert table[ANA].hand.dice == table.game.last_take.dice
    with refused("done"):
        table.roll(ANA)
    table.take(CY)
    assert (table.cards, table.game.phase) == ([1, 0, 1], Phase.PAUSE)


def test_f15_dice_that_meet_several_cards_take_the_hardest(seat):
    table = seat(4, Mode.SHUTOUT).deal(CATS, BIRDS, PURPLE)
    table.roll(ANA, ["CIN", "DET", "Shield", "Shield", "BAL", "SEA"])
    table.call(ANA)
    table.wait()
    assert (table.game.last_take.cards, table.game.face_up) == ([BIRDS], [CATS, PURPLE])


def shutout_round(table, *takers):
    table.deal()
    for player in takers:
        table.take(player)


def test_f15_the_game_ends_the_moment_someone_takes_a_fifth_card(seat):
    table = seat(3, Mode.SHUTOUT)
    for _ in range(4):
        shutout_round(table, ANA, BEN)
    shutout_round(table, BEN)
    assert (table.game.winner, table.cards) == (BEN, [4, 5, 0])


def points(table):
    return [player.points[-1] for player in table.game.players]


def test_f16_four_minigames_scored_as_printed(seat):
    table = seat(2, Mode.PLAYOFF)
    assert table.game.minigame is Mode.HIGH_FIVE
    table.win_rounds(BEN, BEN, *[ANA] * 5)
    assert (points(table), table.game.picker) == ([10, 2], BEN)
    table.pick(Mode.DOUBLE)
    table.win_rounds(*[ANA] * 3, *[BEN] * 7)
    assert (points(table), table.game.picker) == ([6, 19], ANA)
    table.pick(Mode.SHUTOUT)
    table.win_rounds(ANA, *[BEN] * 5)
    assert (points(table), table.game.picker) == ([1 - 5, 5 - 1], ANA)
    table.pick(Mode.HIGH_FIVE)  # a repeat
    table.win_rounds(*[ANA] * 5)
    results = [(result.player, result.score, result.won) for result in outcome(table.game).results]
    assert results == [(BEN, 25, True), (ANA, 22, False)]


@pytest.fixture
def picking(seat):
    table = seat(3, Mode.PLAYOFF)
    table.win_rounds(BEN, *[ANA] * 5)
    return table


def test_f16_only_the_loser_picks_and_only_a_minigame(picking):
    with refused("not_picker"):
        picking.do(Pick(BEN, Mode.DOUBLE))
    with refused("no_such_minigame"):
        picking.do(Pick(CY, Mode.PLAYOFF))
    picking.do(Pick(CY, Mode.DOUBLE))
    with refused("outdated"):
        picking.do(Pick(CY, Mode.SHUTOUT))
    assert (picking.game.minigame, picking.cards) == (Mode.DOUBLE, [0, 0, 0])


def test_f16_g2_the_pick_passes_on_when_the_loser_leaves(picking):
    picking.now += 20
    picking.leave(CY)
    assert (picking.game.picker, picking.wait()) == (BEN, 30)


def test_f16_level_losers_are_split_by_their_totals(picking):
    picking.pick(Mode.HIGH_FIVE)
    picking.win_rounds(*[CY] * 5)
    assert (points(picking), picking.game.picker) == ([0, 0, 10], BEN)


def test_f16_then_by_lot_and_after_thirty_seconds_the_bot_picks(seat):
    pickers, picked = set(), set()
    for seed in range(15):
        table = seat(3, Mode.PLAYOFF, seed=str(seed))
        table.win_rounds(*[ANA] * 5)
        pickers.add(table.game.picker)
        assert table.wait() == 30
        picked.add(table.game.minigame)
    assert (pickers, picked) == ({BEN, CY}, set(MINIGAMES))


def test_f16_a_computer_that_loses_picks_for_itself(seat):
    table = seat(1, Mode.PLAYOFF, bots=[Level.ROOKIE])
    table.win_rounds(*[ANA] * 5)
    assert table.game.picker == -1
    assert (table.wait(), table.game.phase) == (6, Phase.PAUSE)


def test_f16_shutout_rounds_that_are_cut_short_or_barren_cost_no_point(picking):
    picking.pick(Mode.SHUTOUT)
    shutout_round(picking)
    picking.wait()  # nobody took a card
    shutout_round(picking, ANA)
    picking.wait()  # time ran out on the other card: it costs Ben and Cy
    for _ in range(3):
        shutout_round(picking, ANA, BEN)
    shutout_round(picking, ANA)  # the fifth card
    assert points(picking) == [5, 3 - 1, -4]


def test_f16_f10_a_tie_on_totals_goes_to_a_roll_off(seat):
    table = seat(2, Mode.PLAYOFF)
    for winner in (ANA, BEN, ANA, BEN):
        if table.game.picker:
            table.pick(Mode.HIGH_FIVE)
        table.win_rounds(*[winner] * 5)
    assert table.game.roll_off.stake is Stake.PLAYOFF
    table.win_roll_off(ANA)
    assert (table.game.winner, [player.total for player in table.game.players]) == (ANA, [20, 20])


def test_f16_the_roll_offs_winner_gets_the_bonus_of_a_tied_minigame(picking):
    picking.pick(Mode.DOUBLE)
    picking.win_rounds(*[ANA, BEN] * 5)
    picking.win_roll_off(BEN)
    assert points(picking) == [10, 15, 0]


def test_a_game_keeps_only_as_much_of_a_big_deck_as_it_can_use(seat):
    cards = [Card(f"Card {number}", BIRDS.symbols, 4) for number in range(200)]
    assert len(seat(2, cards=cards).game.cards) == 20
    assert len(seat(8, cards=cards).game.cards) == 40
