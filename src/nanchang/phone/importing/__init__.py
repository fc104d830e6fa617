"""Adding a backup to what this phone holds. Nothing done here is undone: where two copies disagree, both are kept.

The page sends the file a few parts at a time, matches first. A part is the rows of one match, table or pad.
"""

from collections.abc import Mapping, Sequence

from nanchang.app.backup.messages import Imported
from nanchang.app.base.refusals import NotFoundError
from nanchang.phone.copies import stem
from nanchang.phone.importing.matches import add_match
from nanchang.phone.importing.pads import add_pad
from nanchang.phone.importing.tables import add_table
from nanchang.phone.rows import Rows

_BESIDE = {"match": ["match"], "table": ["table", "log"], "pad": ["pad", "pad-deal", "deleted-pad"]}


def _rows_it_meets(key: str) -> list[str]:
    kind, _, id_ = key.partition("/")
    return [key] if kind == "deal" else [f"{each}/{stem(id_)}" for each in _BESIDE.get(kind, [])]


def import_parts(here: Rows, parts: Sequence[Mapping[str, str]], *, deleted_too: bool) -> Imported:
    here.need(*(prefix for part in parts for key in part for prefix in _rows_it_meets(key)))
    imported = Imported()
    for part in parts:
        there, kinds = Rows({"": part}), {key.partition("/")[0] for key in part}
        try:
            if kinds & {"match", "deal"}:
                add_match(here, there, imported)
            elif "table" in kinds:
                add_table(here, there, imported)
            else:
                add_pad(here, there, imported, deleted_too=deleted_too)
        except NotFoundError:
            imported.damaged += 1
    return imported
