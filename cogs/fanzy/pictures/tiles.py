"""A face drawn as a die: its colours, its letters and, if its set has one, its picture.

A pale rim inside a dark edge shows on any background, and the letters need no colour to be read.
"""

from functools import lru_cache
from io import BytesIO
from zlib import crc32

from font_roboto import RobotoBlack
from PIL import Image, ImageColor, ImageDraw, ImageFont, ImageOps

from bot.games.fanzy.dice import SHIELD, Face, dice_set
from cogs.pictures import png

SIZE = 128  # what Discord asks of an emoji
WHITE, BLACK = "#ffffff", "#101014"
LEAST_CONTRAST = 4.5
_EDITION = 1  # raise it when the drawing changes, and the tiles are uploaded afresh
_LARGE = 256  # drawn at this size and scaled down, since Pillow leaves shapes jagged
_RIM = 16


@lru_cache(maxsize=1024)
def tile_name(dice: str, face: Face) -> str:
    """A name for its emoji, which changes when its looks do."""
    box = dice_set(dice)
    looks = f"{_EDITION} {dice} {box.faces.get(face, box.wild).colours}".encode()
    return (
        f"{dice.replace('-', '')[:12]}_{face}_{crc32(looks + (box.picture(face) or b'')) % 4096:x}"
    )


@lru_cache(maxsize=128)
def tile_png(dice: str, face: Face, label: str = "") -> bytes:
    """An emoji serves every language, so only a tile within a picture is given a `label`."""
    box = dice_set(dice)
    ground, trim = box.faces.get(face, box.wild).colours
    art = Image.new("RGBA", (_LARGE, _LARGE), ground)
    if face == SHIELD:
        _shield(art, trim)
    elif picture := box.picture(face):
        _picture(art, Image.open(BytesIO(picture)))
        _letters(art, label or face, ink(ground, trim), middle=206, height=60)
    else:
        ImageDraw.Draw(art).rectangle((0, 196, _LARGE, _LARGE), trim)
        _letters(art, label or face, ink(ground, trim), middle=110, height=116)
    die = Image.new("RGBA", art.size)
    ImageDraw.Draw(die).rounded_rectangle((0, 0, _LARGE - 1, _LARGE - 1), 52, WHITE, BLACK, 6)
    window = Image.new("L", art.size)
    far = _LARGE - 1 - _RIM
    ImageDraw.Draw(window).rounded_rectangle((_RIM, _RIM, far, far), 38, 255)
    die.paste(art, mask=window)
    return png(die.reduce(_LARGE // SIZE))


def ink(ground: str, trim: str) -> str:
    """The trim colour if it can be read on the ground, or else white or black."""
    if contrast(ground, trim) >= LEAST_CONTRAST:
        return trim
    return max(WHITE, "#000000", key=lambda colour: contrast(ground, colour))


def contrast(one: str, other: str) -> float:
    """The WCAG ratio, from 1 to 21."""
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: str) -> float:
    parts = (part / 255 for part in ImageColor.getrgb(colour))
    red, green, blue = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _letters(art: Image.Image, face: Face, colour: str, *, middle: int, height: int) -> None:
    """Capitals of one height, narrowed to fit: at the size of an emoji, height is what reads."""
    mask = Image.new("L", (_LARGE * 4, _LARGE))
    font = ImageFont.truetype(RobotoBlack, 140, layout_engine=ImageFont.Layout.BASIC)
    ImageDraw.Draw(mask).text((8, 8), face.upper(), 255, font)
    mask = mask.crop(mask.getbbox())
    width = min(mask.width * height // mask.height, 204 if height > 100 else 184)
    corner = ((_LARGE - width) // 2, middle - height // 2)
    art.paste(colour, corner, mask.resize((width, height)))


def _picture(art: Image.Image, picture: Image.Image) -> None:
    """A figure stands on the ground colour. A picture with no clear parts fills the top."""
    picture = picture.convert("RGBA")
    if picture.getchannel("A").getextrema() == (255, 255):
        picture = picture.resize((_LARGE - 2 * _RIM, 150))
        ImageDraw.Draw(art).rectangle((0, 0, _LARGE, _RIM + 153), WHITE)
    else:
        picture = ImageOps.contain(picture, (200, 156))
    art.alpha_composite(picture, ((_LARGE - picture.width) // 2, _RIM))


def _shield(art: Image.Image, colour: str) -> None:
    half = ((0, 24), (40, 44), (88, 50), (88, 122), (78, 160), (56, 192), (28, 217), (0, 234))
    outline = [(128 + x, y) for x, y in half] + [(128 - x, y) for x, y in reversed(half)]
    star = ((0, -56), (14, -19), (53, -17), (22, 7), (33, 45), (0, 23))
    points = [(x, y) for x, y in star] + [(-x, y) for x, y in reversed(star)]
    pen = ImageDraw.Draw(art)
    pen.polygon(outline, colour)
    pen.polygon([(128 + x, 124 + y) for x, y in points], WHITE)
