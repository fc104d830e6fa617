"""The house rules as they are offered to players."""

from nanchang.app.json_model import Model
from nanchang.game.errors import Text
from nanchang.game.house_rules import RuleValue


class RuleChoice(Model):
    value: RuleValue
    label: Text
    badge: Text
    """Names the choice where it stands alone."""
    sentence: Text
    example: Text | None


class HouseRule(Model):
    id: str
    name: Text
    common: bool = False
    """One of the few that tables argue over most."""
    choices: list[RuleChoice]
    """The default first."""
