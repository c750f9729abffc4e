"""The Challenge Cards that are up, as one picture."""

from collections.abc import Sequence
from functools import lru_cache, partial
from io import BytesIO

from PIL import Image, ImageDraw

from bot.games.fanzy.cards import Card
from bot.games.fanzy.dice import SHIELD, Face, dice_set
from bot.language import ENGLISH, current, speaking, tr, trc
from bot.services.fanzy.names import face_label, nickname, title_of
from cogs.common.screens.screen import Upload
from cogs.fanzy.pictures.tiles import tile_png
from cogs.pictures import Illustration, png
from cogs.pictures.lettering import can_write, write

WIDTH = 720
FELT, PAPER, INK, RED, WHITE = "#17603a", "#fffaf0", "#141a33", "#c4202f", "#ffffff"
_MARGIN = 14


def card_picture(cards: Sequence[Card]) -> Illustration | None:
    """None for no cards, or for a title in a script that the font lacks."""
    if not cards or not all(can_write(title_of(card)) for card in cards):
        return None
    shown = tuple(cards)
    key = (shown, current())
    return Illustration(Upload("card.png", partial(draw, *key), key), " ".join(map(_alt, shown)))


def _alt(card: Card) -> str:
    names = ", ".join(nickname(dice_set(card.dice).faces[face]) for face in card.symbols)
    return tr(
        "{card}: match {count} of {faces} or Shields.",
        card=title_of(card),
        count=card.count,
        faces=names,
    )


@lru_cache(maxsize=128)
def draw(cards: tuple[Card, ...], language: str = ENGLISH) -> bytes:
    """One card is large, and several are smaller. A whole set's decks fit the cache."""
    heading, tile = (96, 120) if len(cards) == 1 else (64, 84) if len(cards) < 4 else (48, 56)
    with speaking(language):
        faces = [_card(card, heading, tile) for card in cards]
    height = sum(face.height + _MARGIN for face in faces) + _MARGIN
    table, top = Image.new("RGB", (WIDTH, height), FELT), _MARGIN
    for face in faces:
        table.paste(face, (_MARGIN, top))
        top += face.height + _MARGIN
    return png(table.quantize(128, Image.Quantize.FASTOCTREE))  # a third of the size


def _card(card: Card, heading: int, largest: int) -> Image.Image:
    width, gap = WIDTH - 2 * _MARGIN, largest // 10
    faces = [*card.symbols, SHIELD]
    rows = 1 if len(faces) * largest * 0.75 <= width else 2
    across = -(-len(faces) // rows)
    size = min(largest, (width - 3 * gap) // across - gap)
    image = Image.new("RGB", (width, heading + rows * (size + gap) + 2 * gap), FELT)
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((0, 0, width - 1, image.height - 1), 2 * gap, PAPER)
    pen.rounded_rectangle(
        (0, 0, width - 1, heading), 2 * gap, INK, corners=(True, True, False, False)
    )
    badge = width - round(heading * 2.3)
    pen.rounded_rectangle(
        (badge, 0, width - 1, heading), 2 * gap, RED, corners=(False, True, False, False)
    )
    letters = round(heading * 0.56)
    write(image, (22, 0, badge - 12, heading), title_of(card), letters, WHITE, centred=False)
    match = trc("a card's badge: how many dice must match", "Match {count}", count=card.count)
    write(image, (badge + 8, 0, width - 8, heading), match, letters - 4, WHITE)
    for row in range(rows):
        shown = faces[row * across :][:across]
        left = (width - len(shown) * (size + gap) + gap) // 2
        for column, face in enumerate(shown):
            corner = (left + column * (size + gap), heading + gap * 3 // 2 + row * (size + gap))
            tile = _tile(card.dice, face, face_label(face), size)
            image.paste(tile, corner, tile)
    return image


@lru_cache(maxsize=128)
def _tile(dice: str, face: Face, label: str, size: int) -> Image.Image:
    return Image.open(BytesIO(tile_png(dice, face, label))).resize((size, size))
