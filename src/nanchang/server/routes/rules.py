"""The rules in words."""

from fastapi import APIRouter

from nanchang.app.guide.house_rules import house_rules
from nanchang.app.guide.rulebook import rulebook
from nanchang.app.messages.house_rules import HouseRule
from nanchang.app.messages.rulebook import Chapter, RulebookRequest
from nanchang.game.house_rules import HouseRules

router = APIRouter(prefix="/api")


@router.get("/house-rules")
async def offered_house_rules() -> list[HouseRule]:
    return house_rules()


@router.post("/rulebook")
async def written_rulebook(request: RulebookRequest) -> list[Chapter]:
    return rulebook(HouseRules.from_dict(request.rules))
