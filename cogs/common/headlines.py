"""What a game changed in the books, for its last message."""

from collections.abc import Sequence

from bot.services.results import Headline
from bot.services.standings.feats import FEATS


def lines(headlines: Sequence[Headline]) -> list[str]:
    """Markdown. People appear as mentions, so send it with pings off."""
    ratings = [_rating(headline) for headline in headlines if headline.feat is None]
    records = [_record(headline, headline.feat) for headline in headlines if headline.feat]
    return ["**Ratings**", *ratings, *records] if ratings else records


def _rating(headline: Headline) -> str:
    change = headline.value - (headline.previous or 0)
    return f"<@{headline.player}> {headline.value:.0f} ({change:+.0f})"


def _record(headline: Headline, name: str) -> str:
    feat = FEATS[name]
    was = "" if headline.previous is None else f" (was {feat.show(headline.previous)})"
    return (
        f"🏅 **New server record!** {feat.record}: "
        f"{feat.show(headline.value)} by <@{headline.player}>{was}"
    )
