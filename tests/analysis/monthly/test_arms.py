import hashlib

import pandas as pd
import pytest

from reportgen.analysis.monthly.arms import eligibility
from reportgen.errors import InputError
from reportgen.store.archive import read_history
from tests.analysis.monthly.months import play, run_month


def on_record(root):
    return pd.read_csv(root / "2026-04/assignments.csv", index_col="customer_id")


def test_the_draw_is_the_documented_hash_and_the_controls_stay_off_the_list(tmp_path, business):
    play(tmp_path, business, 1)
    arms = on_record(tmp_path)["arm"]
    lots = [
        int(hashlib.sha256(f"boxes|2026-04|{person}".encode()).hexdigest()[:8], 16) / 2**32 for person in arms.index
    ]
    assert list(arms == "control") == [lot < 0.25 for lot in lots]
    assert list(pd.read_csv(tmp_path / "2026-04/actions.csv")["customer_id"]) == list(arms.index[arms == "contact"])


def test_no_rerun_moves_or_forgets_anyone(tmp_path, business):
    run_month(tmp_path, business.export(), "2026-04")
    issued, first_list = on_record(tmp_path), (tmp_path / "2026-04/actions.csv").read_bytes()
    controls = issued.index[issued["arm"] == "control"]
    for change in ({"listing": 100}, {"listing": 0}, {"listing": 600, "control": 0, "seed": 5}, {"control": 0.6}):
        rerun = run_month(tmp_path, business.export(), "2026-04", **change)
        assert not rerun.called.isin(controls).any()
        record = on_record(tmp_path)
        assert record.loc[issued.index, ["arm", "risk"]].equals(issued)
        to_call = record[(record["arm"] == "contact") & (record.get("listed", 1) == 1)]
        assert list(to_call.index) == list(rerun.called)
    assert (tmp_path / "2026-04/superseded/001/actions.csv").read_bytes() == first_list
    assert record["control_share"].value_counts().to_dict() == {0.25: 400, 0: 200}
    assert rerun.console == [
        "This run selects 400 and the last one for 2026-04 selected 600, with 400 in common. All stay on record, "
        "but later runs follow only the last list: make it the one that you hand out.",
        f"400 keep the arm that was drawn for them under another control share, {len(controls)} as controls. "
        "To draw afresh, delete this period's folder, but only if none of its lists has gone out.",
    ]


def test_trial_runs_leave_no_trace_in_the_list_that_goes_out_or_in_its_effect(tmp_path, business):
    for trial in ({"listing": 1500, "control": 0}, {"listing": 800}):
        tried = run_month(tmp_path / "tried", business.export(), "2026-04", **trial)
    assert f"The control group takes {800 - len(tried.called)} from an earlier list that had none" in tried.console[1]
    tried, direct = (run_month(tmp_path / name, business.export(), "2026-04") for name in ("tried", "direct"))
    assert list(tried.called) == list(direct.called)
    business.advance(direct.called)
    tried, direct = (run_month(tmp_path / name, business.export(), "2026-05") for name in ("tried", "direct"))
    assert tried.facts == direct.facts and tried.value["campaign.effect"] > 0
    assert tried.console == ["Earlier runs found: 1, the latest of 2026-04."]


def test_a_rerun_mends_a_damaged_facts_file_and_keeps_the_controls(tmp_path, business):
    first = run_month(tmp_path, business.export(), "2026-04")
    (tmp_path / "2026-04/facts.json").write_text("{")
    assert list(run_month(tmp_path, business.export(), "2026-04", control=0).called) == list(first.called)


def test_people_added_by_a_rerun_with_no_control_do_not_flatter_the_effect(tmp_path, business):
    first = run_month(tmp_path, business.export(), "2026-04")
    business.advance(run_month(tmp_path, business.export(), "2026-04", listing=1500, control=0).called)
    rates = first.selection.people.merge(business.last_month).groupby("arm")["churned"].mean()
    second = run_month(tmp_path, business.export(), "2026-05")
    assert second.value["campaign.effect"] == pytest.approx(rates["control"] - rates["contact"])
    assert second.value["campaign.contact_people"] == len(first.called)


def test_a_rerun_stops_when_it_cannot_read_who_was_to_be_left_alone(tmp_path, business):
    run_month(tmp_path, business.export(), "2026-04")
    (tmp_path / "2026-04/assignments.csv").write_bytes(b"\0\0\0")
    with pytest.raises(InputError, match="left alone"):
        run_month(tmp_path, business.export(), "2026-04")


def test_both_arms_cool_down_for_as_many_months_as_set(tmp_path, business):
    april, may, june = (
        set(run.selection.people["customer_id"]) for run in play(tmp_path, business, 3, contacts__cool_down=1)
    )
    assert not april & may and not may & june
    assert april & june


@pytest.mark.parametrize(("control", "listed_again"), [(0.25, False), (0, True)])
def test_by_default_no_control_is_contacted_while_their_window_is_open(tmp_path, business, control, listed_again):
    april, may = play(tmp_path, business, 2, control=control, data__window="2 months")
    assert may.called.isin(april.selection.people["customer_id"]).any() == listed_again


def test_nobody_on_the_do_not_contact_file_is_selected_whatever_its_case_or_padding(tmp_path, business):
    barred = run_month(tmp_path / "a", business.export(), "2026-04").called[:50]
    (tmp_path / "barred.csv").write_text("\n".join(["customer_id", *(f" {person.lower()}" for person in barred)]))
    run = run_month(tmp_path / "b", business.export(), "2026-04", contacts__do_not_contact=str(tmp_path / "barred.csv"))
    assert not run.selection.people["customer_id"].isin(barred).any()
    assert eligibility(run)[1]["contacts.barred"].value == 50


def test_history_holds_only_earlier_runs_of_the_same_name_whatever_their_folders_are_called(tmp_path, business):
    play(tmp_path, business, 3, listing=0)
    (tmp_path / "2026-04").rename(tmp_path / "april")
    (tmp_path / "notes").mkdir()
    history = read_history(tmp_path / "new", "boxes", "2026-06")
    assert ([run.period for run in history.earlier], history.damaged) == (["2026-04", "2026-05"], ())
    assert read_history(tmp_path / "new", "other", "2026-06").earlier == ()


def test_one_folder_written_every_month_keeps_its_own_history(tmp_path, business):
    for period in ("2026-04", "2026-05", "2026-06"):
        (tmp_path / period).symlink_to(tmp_path / ".latest")
        last = play(tmp_path, business, 1)[0]
        (tmp_path / period).unlink()
    assert last.value["campaign.count"] == 2
