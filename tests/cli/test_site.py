import re

import pytest

from nanchang.cli.static_site import LISTING
from tests.cli.running import nanchang


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_site_is_small_and_names_no_address_of_its_own(tmp_path):
    run = nanchang("site", tmp_path / "新的" / "site")
    files = contents(tmp_path / "新的" / "site")
    assert run.returncode == 0 and "MB" in run.stdout
    assert 5e6 < sum(map(len, files.values())) <= 10e6
    for name in ("index.html", "rules/index.html", "manifest.webmanifest"):
        assert not re.search(rb'"/|\{\{', files[name]), name


def test_an_earlier_site_is_rewritten_and_what_was_added_to_it_stays(tmp_path):
    (tmp_path / ".git").mkdir()
    (tmp_path / ".git" / "HEAD").write_text("mine")
    nanchang("site", tmp_path)
    (tmp_path / "CNAME").write_text("mine")
    fresh = contents(tmp_path)
    (tmp_path / "index.html").write_text("older")
    (tmp_path / "engine" / "game-OLDOLDOL.bin").write_text("older")
    with (tmp_path / LISTING).open("a") as listing:
        listing.write("engine/game-OLDOLDOL.bin\n")
    assert nanchang("site", tmp_path).returncode == 0
    assert contents(tmp_path) == fresh


@pytest.mark.parametrize(("target", "cause"), [(".", "holds other files, such as index.html"), ("index.html", "not a")])
def test_other_things_are_not_trampled(tmp_path, target, cause):
    (tmp_path / "index.html").write_text("mine")
    run = nanchang("site", tmp_path / target)
    assert run.returncode == 1 and cause in run.stderr
    assert contents(tmp_path) == {"index.html": b"mine"}
