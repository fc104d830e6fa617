"""What is said at a table."""

from nanchang.app.base.json_model import Model

KEPT_LINES = 30


class ChatLine(Model):
    number: int = 0
    seat: int | None
    """None for a watcher."""
    watcher: str | None = None
    """A watcher's id."""
    name: str
    text: str
