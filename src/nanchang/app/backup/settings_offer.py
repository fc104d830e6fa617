"""What a backup's settings would change, for the player to take or leave."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import count

from pydantic import ValidationError

from nanchang.app.backup.messages import PhoneSettings, SavedRuleSet, SettingsOffer


def _sound(fields: Mapping[str, object]) -> dict[str, object]:
    """One setting that cannot be read must not cost the others, or the games."""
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


def offer_settings(own_fields: Mapping[str, object], their_fields: Mapping[str, object]) -> SettingsOffer:
    own, sound = PhoneSettings().model_copy(update=_sound(own_fields)), _sound(their_fields)
    theirs = own.model_copy(update={name: value for name, value in sound.items() if value not in (None, "")})
    return SettingsOffer(
        settings=theirs,
        differing=[name for name, value in theirs if value != getattr(own, name)],
        new_rule_sets=_new_rule_sets(own.rule_sets, theirs.rule_sets),
        damaged=len(their_fields.keys() & PhoneSettings.model_fields.keys()) - len(sound),
    )
