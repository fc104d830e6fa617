"""The rules in words."""

from fastapi import APIRouter

from nanchang.server.guide.house_rules import house_rules
from nanchang.server.messages.house_rules import HouseRule

router = APIRouter(prefix="/api")


@router.get("/house-rules")
async def offered_house_rules() -> list[HouseRule]:
    return house_rules()
