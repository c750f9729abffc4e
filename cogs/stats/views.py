"""A member's stats: a box for each rated game that they have played, and one for all the rest."""

from functools import partial

from babel.numbers import format_percent

from bot import language
from bot.language import tr, trn
from bot.services.standings.stats import Career, Stats
from bot.sessions.declaration import Declaration
from bot.storage.careers import HeadToHead
from cogs.common.screens.counts import in_wins
from cogs.common.screens.screen import Screen, Upload, box, lines, picture
from cogs.common.screens.text import listed, safe
from cogs.stats import chart

BLURPLE = 0x5865F2


def stats(
    found: Stats,
    extras: list[str],
    games: list[Declaration],
    name: str,
    viewer: str,
    *,
    charts: bool,
) -> Screen:
    rest = [_in_brief(it, safe(viewer)) for it in found.careers if not it.game.rated]
    rest += filter(None, extras)
    if not found.careers and not rest:
        starts = listed((f"`/{game.command}`" for game in games if game.rated), "or")
        return Screen(
            tr(
                "**{name}** hasn't finished a game in this server yet. Try {commands}.",
                name=safe(name),
                commands=starts,
            )
        )
    boxes = []
    for career in (career for career in found.careers if career.game.rated):
        title, shown = tr(career.game.title), None
        if charts and career.trail:
            draw = partial(chart.draw, career.trail, language.current())
            upload = Upload(f"{career.game.name}-rating.png", draw)
            shown = picture(upload, chart.describe(name, title, career.trail))
        boxes.append(
            box(
                lines(f"### {title}", *_results(career), _rating(career, found)),
                shown,
                lines(*_feats(career)),
                _versus(career.versus, safe(viewer), safe(name)) if career.versus else None,
                colour=BLURPLE,
            )
        )
    if rest:
        boxes.append(box(*rest, colour=BLURPLE))
    return Screen("## 📊 " + tr("Stats for {name}", name=safe(name)), *boxes)


def _in_brief(career: Career, viewer: str) -> str:
    game, totals, versus = career.game, career.totals, career.versus
    asides = [
        _with_computers(totals.with_computers),
        *(f"{tr(game.feats[n].label)}: {game.feats[n].show(it)}" for n, it in career.feats.items()),
        *(f"🏅 {tr(game.feats[name].record or '')}" for name in career.records),
        tr("Against {name}: {won:,}–{lost:,}", name=viewer, won=versus.behind, lost=versus.ahead)
        if versus and any(versus)
        else "",
    ]
    return lines(
        f"**{tr(game.title)}** · {_wins_in(in_wins(totals.wins), totals.games, game.unit)}",
        f"-# {' · '.join(filter(None, asides))}" if any(asides) else "",
    )


def _wins_in(wins: str, count: int, unit: str = "game") -> str:
    if unit == "night":
        return trn("{wins} in {count:,} night", "{wins} in {count:,} nights", count, wins=wins)
    return trn("{wins} in {count:,} game", "{wins} in {count:,} games", count, wins=wins)


def _with_computers(games: int) -> str:
    # Translators: it counts games.
    return tr("{games:,} with computer players", games=games) if games else ""


def _results(career: Career) -> list[str]:
    games, wins, with_computers, left = career.totals
    # Translators: it counts games.
    left_early = tr("{games:,} left early", games=left) if left else ""
    asides = " · ".join(filter(None, (_with_computers(with_computers), left_early)))
    share = format_percent(wins / games, locale=language.locale(language.current()))
    return [
        _wins_in(f"**{in_wins(wins)}**", games) + f" ({share})",
        asides and f"-# {asides}",
        tr(
            "Win streak: **{current:,}** (best {best:,})",
            current=career.streaks.current,
            best=career.streaks.best,
        ),
    ]


def _rating(career: Career, found: Stats) -> str:
    label = tr("Rating") if found.season == 1 else tr("Season {number} rating", number=found.season)
    if found.excluded:
        return f"{label}: " + tr("excluded from rankings by an admin")
    if career.standing is None:
        return f"{label}: " + tr("none until a game without computer players")
    rank = tr("rank {rank:,}", rank=career.standing.rank)
    return f"{label}: **{career.standing.rating}** ({rank})"


def _feats(career: Career) -> list[str]:
    feats = career.game.feats
    own = [f"{tr(feats[n].label)}: **{feats[n].show(value)}**" for n, value in career.feats.items()]
    return own + [
        "🏅 "
        + tr("Server record")
        + f" · {tr(feats[name].record or '')}: **{feats[name].show(value)}**"
        for name, value in career.records.items()
    ]


def _versus(score: HeadToHead, viewer: str, name: str) -> str:
    if not any(score):
        return tr("Head-to-head: no games with {name} yet", name=viewer)
    asides = [tr("Who finished ahead")]
    if score.level:
        asides.append(trn("level in {count:,} game", "level in {count:,} games", score.level))
    if score.teammates:
        asides.append(
            trn("teammates in {count:,} game", "teammates in {count:,} games", score.teammates)
        )
    return lines(
        tr(
            "Head-to-head: {viewer} **{ahead:,}–{behind:,}** {name}",
            viewer=viewer,
            ahead=score.ahead,
            behind=score.behind,
            name=name,
        ),
        f"-# {' · '.join(asides)}",
    )
