"""What the games' pictures share."""

from io import BytesIO
from typing import NamedTuple

from PIL import Image

from cogs.common.screens.screen import Upload


class Illustration(NamedTuple):
    upload: Upload  # drawn off the event loop, when it is sent
    alt: str


def png(image: Image.Image, effort: int = 2) -> bytes:
    file = BytesIO()
    image.save(file, "PNG", compress_level=effort)
    return file.getvalue()
