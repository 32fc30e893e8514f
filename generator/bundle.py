"""Where the game and the templates that come with playkit are: in the wheel, or at the top of a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent

GAME = _ROOT / "cards.yaml"
TEMPLATES = _ROOT / "templates"
