"""What a backup's settings would change, for the player to take or leave."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import count

from pydantic import ValidationError

from nanchang.app.backup.messages import PhoneSettings, SavedRuleSet, SettingsOffer, TwoSettings
from nanchang.app.base.policy import FILES, Policy
from nanchang.app.base.request import request
from nanchang.game.errors import InputError

MOST_RULE_SETS = 500


def _sound(fields: Mapping[str, object]) -> dict[str, object]:
    """One setting that cannot be read must not cost the others, or the games."""
    if isinstance(sets := fields.get("rule_sets"), list) and len(sets) > MOST_RULE_SETS:
        raise InputError(f"规矩太多，最多 {MOST_RULE_SETS} 套", f"too many rule sets: {MOST_RULE_SETS} at most")
    sound = {}
    for name in fields.keys() & PhoneSettings.model_fields.keys():
        with suppress(ValidationError):
            sound[name] = getattr(PhoneSettings.model_validate({name: fields[name]}), name)
    return sound


def _new_rule_sets(own: Sequence[SavedRuleSet], theirs: Sequence[SavedRuleSet]) -> list[SavedRuleSet]:
    """Other rules under a name that is taken get a number."""
    known, new = {each.name: each.rules for each in own}, []
    for each in theirs:
        names = (f"{each.name} {number}" if number > 1 else each.name for number in count(1))
        name = next(name for name in names if known.get(name, each.rules) == each.rules)
        if name not in known:
            known[name] = each.rules
            new.append(each.model_copy(update={"name": name}))
    return new


@request("POST", "/settings-offer", Policy(quota=FILES, many_values=True))
def compare_settings(body: TwoSettings) -> SettingsOffer:
    own, sound = PhoneSettings().model_copy(update=_sound(body.own)), _sound(body.theirs)
    theirs = own.model_copy(update={name: value for name, value in sound.items() if value not in (None, "")})
    return SettingsOffer(
        settings=theirs,
        differing=[name for name, value in theirs if value != getattr(own, name)],
        new_rule_sets=_new_rule_sets(own.rule_sets, theirs.rule_sets),
        damaged=len(body.theirs.keys() & PhoneSettings.model_fields.keys()) - len(sound),
    )
