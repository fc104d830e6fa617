import json
import subprocess
import sys

from nanchang.phone.engine import work

DEAL_AND_LIST_MODULES = """
import sys
from nanchang.phone.engine import work
work('{"type": "warm_up"}', "{}")
print(*sys.modules)
"""


def test_warming_up_reads_and_stores_nothing():
    assert json.loads(work(json.dumps({"type": "warm_up"}), "{}")) == {"reply": {"body": "null"}, "changes": {}}


def test_a_deal_waits_for_no_other_features_requests():
    imported = subprocess.check_output([sys.executable, "-c", DEAL_AND_LIST_MODULES], text=True).split()
    assert [name for name in imported if name.endswith(".requests")] == ["nanchang.app.table.requests"]
    assert not {"nanchang.phone.importing", "nanchang.app.pad"} & set(imported)
