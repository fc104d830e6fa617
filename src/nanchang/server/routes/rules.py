"""The rules in words."""

from fastapi import APIRouter

from nanchang.game.house_rules import HouseRules
from nanchang.server.guide.house_rules import house_rules
from nanchang.server.guide.rulebook import rulebook
from nanchang.server.messages.house_rules import HouseRule
from nanchang.server.messages.rulebook import Chapter, RulebookRequest

router = APIRouter(prefix="/api")


@router.get("/house-rules")
async def offered_house_rules() -> list[HouseRule]:
    return house_rules()


@router.post("/rulebook")
async def written_rulebook(request: RulebookRequest) -> list[Chapter]:
    return rulebook(HouseRules.from_dict(request.rules))
