"""What a phone's backup holds besides its games, and what importing one came to."""

from pydantic import Field

from nanchang.app.base.json_model import Model, Portrait
from nanchang.app.practice.messages.progress import PracticeProgress
from nanchang.app.table.room import Settings
from nanchang.bots.neighbours.cast import NeighbourId
from nanchang.bots.roster import Level
from nanchang.game.house_rules import MOST_PLAYERS, RuleValue
from nanchang.game.text import Language


class SavedRuleSet(Model):
    name: str = Field(max_length=240)
    rules: dict[str, RuleValue]


class PhoneSettings(Model):
    nickname: str = Field(default="", max_length=240)
    portrait: Portrait | None = None
    large: bool = False
    one_tap: bool = False
    language: Language | None = None
    muted: bool = False
    tips: bool = True
    bots: Level = "greedy"
    invited: list[NeighbourId] = Field(default=[], max_length=MOST_PLAYERS - 1)
    remarks: bool = True
    table: Settings = Settings()
    rule_sets: list[SavedRuleSet] = Field(default=[])
    practice: PracticeProgress = PracticeProgress()
    host: str | None = None
    secret: str | None = Field(default=None, pattern="^[0-9a-f]{32}$")
    """Who the player is on that host. Only copied games and a backup of format 1 say so."""


class TwoSettings(Model):
    """Each is checked field by field, as a `PhoneSettings`."""

    own: dict[str, object]
    theirs: dict[str, object]


class SettingsOffer(Model):
    settings: PhoneSettings
    """The file's, and this phone's own where the file has none."""
    differing: list[str]
    new_rule_sets: list[SavedRuleSet]
    damaged: int


class Imported(Model):
    deals: int = 0
    tables: int = 0
    pads: int = 0
    matches_twice: int = 0
    """Kept beside this phone's own copy, since each has something that the other lacks."""
    tables_twice: int = 0
    pads_twice: int = 0
    deleted_pads: int = 0
    """Left out, because they were deleted on this phone."""
    damaged: int = 0
    """Things in the file that could not be read, and were left out."""
