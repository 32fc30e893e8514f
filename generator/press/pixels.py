"""PNG and JPEG pictures, opened with a limit on their size."""

from __future__ import annotations

import warnings
from io import BytesIO

from PIL import Image

from rules.findings import Place, fault
from rules.messages import Catalog

say = Catalog(__file__)

MOST_MEGAPIXELS = 50


def open_image(data: bytes, name: str, place: Place) -> Image.Image:
    """The picture, decoded in full so that any damage shows now."""
    too_large = fault(say("image-too-large", name=name, limit=MOST_MEGAPIXELS), place)
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(data), formats=("PNG", "JPEG"))
        if image.width * image.height > MOST_MEGAPIXELS * 10**6:
            raise too_large
        image.load()
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, ValueError, SyntaxError) as error:
        raise fault(say("image-broken", name=name), place) from error
    return image
