"""The rules in words."""

from nanchang.app.call import request
from nanchang.app.guide.house_rules import house_rules
from nanchang.app.guide.rulebook import rulebook
from nanchang.app.messages.house_rules import HouseRule
from nanchang.app.messages.rulebook import Chapter, RulebookRequest
from nanchang.game.house_rules import HouseRules


@request("GET", "/house-rules")
def offered_house_rules() -> list[HouseRule]:
    return house_rules()


@request("POST", "/rulebook")
def written_rulebook(body: RulebookRequest) -> list[Chapter]:
    return rulebook(HouseRules.from_dict(body.rules))
