"""People's own words: names, and lines of chat."""

import unicodedata

from nanchang.game.errors import InputError

LONGEST_NAME = 24
_PADDING = 10
"""Text may shrink so many times in cleaning. Beyond that it is not looked at: normalising takes quadratic time."""
_DIRECTION_MARKS = {*range(0x202A, 0x202F), *range(0x2066, 0x206A)}
# Letters and symbols to Unicode, but drawn as blanks.
_BLANKS = dict.fromkeys((0x115F, 0x1160, 0x2800, 0x3164, 0xFFA0, 0xFFFC, 0x1D159), " ")


def clean_text(text: str, longest: int) -> str:
    """One line of a person's own words, without the control characters that could disturb its neighbours."""
    if len(text) <= _PADDING * longest:
        line = " ".join(unicodedata.normalize("NFC", text).translate(_BLANKS).split())
        kept = (c for c in line if unicodedata.category(c) not in ("Cc", "Cs") and ord(c) not in _DIRECTION_MARKS)
        if len(line := "".join(kept).strip()) <= longest:
            return line if likeness(line) else ""
    raise InputError(f"太长了，最多 {longest} 个字", f"that is too long: {longest} characters at most")


def clean_name(name: str) -> str:
    if not (cleaned := clean_text(name, LONGEST_NAME)):
        raise InputError("请填一个看得见的昵称", "please give a nickname that can be seen")
    return cleaned


def likeness(name: str) -> str:
    """Equal for names that readers would take for one: without case, width, spaces and whatever is not drawn."""
    folded = unicodedata.normalize("NFKC", name.translate(_BLANKS)).casefold()
    shown = "".join(c for c in folded if not _is_blank(c))
    return shown if any(unicodedata.category(c)[0] != "M" for c in shown) else ""


def _is_blank(character: str) -> bool:
    category = unicodedata.category(character)
    if category == "Mn":
        return any(word in unicodedata.name(character, "") for word in ("VARIATION", "JOINER", "INHERENT"))
    return category in ("Cf", "Zs") or "\U000e0000" <= character <= "\U000e0fff" or character == "\u2065"
