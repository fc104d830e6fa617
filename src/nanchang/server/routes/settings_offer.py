"""What pasted settings would change, for a browser that has no engine to ask. Nothing is stored."""

from typing import Any

from fastapi import APIRouter, Request
from pydantic import BaseModel

from nanchang.app.backup.messages import SettingsOffer
from nanchang.app.backup.settings_offer import offer_settings
from nanchang.game.errors import InputError
from nanchang.server.limits import address_of
from nanchang.server.services import TheServices

MOST_RULE_SETS = 500

router = APIRouter(prefix="/api")


class TwoSettings(BaseModel):
    own: dict[str, Any]
    theirs: dict[str, Any]


# Not a coroutine: years of practice take a while to check.
@router.post("/settings-offer")
def compare_settings(both: TwoSettings, request: Request, services: TheServices) -> SettingsOffer:
    services.limits.record_files.spend(address_of(request))
    for sets in (both.own.get("rule_sets"), both.theirs.get("rule_sets")):
        if isinstance(sets, list) and len(sets) > MOST_RULE_SETS:
            raise InputError(f"规矩太多，最多 {MOST_RULE_SETS} 套", f"too many rule sets: {MOST_RULE_SETS} at most")
    return offer_settings(both.own, both.theirs)
