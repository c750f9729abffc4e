"""What the games count besides wins, and which of those things have a server record."""

from typing import NamedTuple


class Feat(NamedTuple):
    label: str
    record: str | None = None  # the title of its server record
    tally: bool = True  # a career adds it up; otherwise it keeps the best
    timed: bool = False  # in seconds, and lower is better

    def beats(self, value: float, record: float | None) -> bool:
        if record is None:
            return value > (1 if self.tally else 0)  # doing a thing once is no record
        return value < record if self.timed else value > record

    def show(self, value: float) -> str:
        return f"{value:.2f} s" if self.timed else f"{value:,.0f}"


FEATS = {
    "fastest_fanzy": Feat("Fastest Fanzy", "Fastest Fanzy", tally=False, timed=True),
    "cards": Feat("Cards taken"),
    "sudden_deaths": Feat("Sudden Deaths", "Most Sudden Deaths in a game"),
    "false_calls": Feat("False calls"),
    "face_offs_won": Feat("Face-offs won", "Most face-offs won in a game"),
    "top_answers": Feat("Top answers", "Most top answers in a game"),
    "steals": Feat("Steals", "Most steals in a game"),
    "best_fast_money": Feat("Best Fast Money", "Best Fast Money", tally=False),
}


class Game(NamedTuple):
    title: str
    feats: tuple[str, ...]


GAMES = {
    "fanzy": Game("Fanzy", ("fastest_fanzy", "cards", "sudden_deaths", "false_calls")),
    "feud": Game("Feud", ("face_offs_won", "top_answers", "steals", "best_fast_money")),
}
