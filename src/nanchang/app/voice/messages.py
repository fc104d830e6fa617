"""Whose voice speaks for each seat."""

from nanchang.app.base.json_model import Model


class Voice(Model):
    speaker: str
    """The same for one person at every table, so that he stays muted. It admits nobody anywhere."""
    clips: dict[str, str]
    """The id of the clip for each word that he has recorded: a call's id, or a tile's name."""


class TableVoices(Model):
    seats: list[Voice | None]
    """Null for a bot, an empty seat, or somebody who has recorded nothing."""
