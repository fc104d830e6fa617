"""A match, a table or a pad that went on differently on two phones is kept twice, under ids that begin alike."""

from collections.abc import Collection

from nanchang.app.base.ids import new_id

_SHARED = 24


def stem(id_: str) -> str:
    """What the ids of all copies share, so that they are read as one range of keys."""
    return id_[:_SHARED]


def free_id(wanted: str, taken: Collection[str]) -> str:
    return stem(wanted) + new_id()[_SHARED:] if wanted in taken else wanted
