"""What a finished game adds to the books (G2, G3)."""

from bot.games.fanzy.state import Ending, Game, Player
from bot.games.play import Outcome, Result


def stop_costs_a_loss(game: Game, by: int) -> bool:
    people = [person.id for person in game.people]
    return by in people and len(people) > 1 and game.rounds_done > 0


def standings(game: Game) -> list[tuple[int, Player]]:
    """Everyone with their place, best first. Level players share a place; leavers come last."""

    def rank(player: Player) -> tuple[bool, bool, int]:
        return player.gone, player.id != game.winner, 0 if player.gone else -game.score(player)

    ranks = sorted(map(rank, game.players))
    return [
        (len(ranks) if player.gone else ranks.index(rank(player)) + 1, player)
        for player in sorted(game.players, key=rank)
    ]


def outcome(game: Game) -> Outcome | None:
    if game.ending is Ending.STOPPED:
        by = game.stopped_by
        if by is None or not stop_costs_a_loss(game, by):
            return None
        results = [_result(game, game.player(by), len(game.players), left=True)]
    elif game.ending in (Ending.WON, Ending.FORFEIT):
        # After a forfeit in round 1, those who stayed have neither won nor lost.
        results = [
            _result(game, player, place, left=player.gone)
            for place, player in standings(game)
            if not player.is_computer and (player.gone or game.winner is not None)
        ]
    else:
        return None
    return Outcome(game.mode.value, any(player.is_computer for player in game.players), results)


def _result(game: Game, player: Player, place: int, *, left: bool) -> Result:
    feats = {"cards": 0.0, "sudden_deaths": 0.0, "false_calls": 0.0} | player.feats
    won = player.id == game.winner
    return Result(player.id, player.name, place, won, game.score(player), left=left, feats=feats)
