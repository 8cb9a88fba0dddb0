import hashlib

from reportgen.findings import Provenance
from reportgen.verify.sources import changed_sources


def test_a_changed_a_lost_and_a_newly_matching_file_are_each_named(tmp_path):
    files = {name: tmp_path / f"{name}.csv" for name in ("month-1", "test", "score")}
    for path in files.values():
        path.write_bytes(b"a\n1\n")
    data = {"path": str(tmp_path / "month-*.csv"), "test": str(files["test"]), "score": str(files["score"])}
    sources = dict.fromkeys(map(str, files.values()), hashlib.sha256(b"a\n1\n").hexdigest())
    run = Provenance("a1b2", "shop", "churn", "2026-09", 1, {"data": data}, sources, {})
    assert list(changed_sources(run)) == []

    files["test"].write_bytes(b"a\n2\n")
    files["score"].unlink()
    (tmp_path / "month-2.csv").touch()
    changed, lost, gained = changed_sources(run)
    assert "test.csv has changed" in changed
    assert "score.csv is no longer there" in lost
    assert f"gained {tmp_path / 'month-2.csv'}" in gained
