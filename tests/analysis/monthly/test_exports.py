"""The habits of exporting: each is read rightly, or said to be unreadable."""

import shutil

import numpy as np
import pandas as pd
import pytest

from reportgen.examples import churn
from tests.analysis.monthly.months import play, run_month


def shown_once(business):
    return business.last_month


def kept_for_ever():
    gone = []

    def export(business):
        gone.append(business.last_month.query("churned == 1"))
        return pd.concat([*gone, business.customers.assign(churned=0)], ignore_index=True)

    return export


def table_of_months():
    months = []

    def export(business):
        months.append(business.last_month.assign(month=str(pd.Period(business.period) - 1)))
        return pd.concat([*months, business.customers.assign(month=business.period)])

    return export


def rates_by_hand(run, outcomes):
    return run.selection.people.merge(outcomes).groupby("arm")["churned"].mean()


@pytest.mark.parametrize("habit", ["blank", "shown once", "kept for ever", "months"])
def test_each_habit_gives_the_effect_and_the_months_own_rate_as_counted_by_hand(tmp_path, business, habit):
    exports = {"blank": type(business).export, "shown once": shown_once, "kept for ever": kept_for_ever()}
    export, settings = (exports[habit], {}) if habit in exports else (table_of_months(), {"data__period": "month"})
    (first,) = play(tmp_path, business, 1, export, **settings)
    second = run_month(tmp_path, export(business), business.period, **settings)
    rates = rates_by_hand(first, business.last_month)
    assert second.value["campaign.effect"] == pytest.approx(rates["control"] - rates["contact"])
    assert second.value["campaign.contact_missing"] == second.value["campaign.control_missing"] == 0
    assert second.value["change.now"] == pytest.approx(business.last_month["churned"].mean())
    assert second.value["track.everyone"] == second.value["change.now"]


def test_a_rate_that_only_creeps_up_because_leavers_are_kept_is_not_a_rise(tmp_path, business):
    runs = play(tmp_path, business, 3, kept_for_ever(), listing=0)
    assert runs[2].facts["data.rate"].low > runs[1].facts["data.rate"].high
    assert "change.direction" not in runs[1].facts
    assert runs[2].value["change.direction"] == "flat"


def test_in_a_book_of_closed_cases_the_months_rate_is_that_of_the_new_ones(tmp_path, business):
    book = business.last_month
    run_month(tmp_path, book[:2000], "2026-04", listing=0)
    second = run_month(tmp_path, book, "2026-05", listing=0)
    assert second.value["change.now"] == pytest.approx(book["churned"][2000:].mean())


def test_contacts_that_drive_people_away_are_reported_as_harm(tmp_path, business):
    (first,) = play(tmp_path, business, 1)
    export = business.last_month.assign(
        churned=lambda rows: rows["churned"] | rows["customer_id"].isin(first.called[:150])
    )
    second = run_month(tmp_path, export, business.period)
    assert second.facts["campaign.effect"].high < 0


def test_rows_written_with_their_outcome_are_followed_into_the_next_months_row(tmp_path, business):
    months = [business.last_month.assign(month="2026-03")]
    runs = []
    for _ in range(3):
        business.advance(runs[-1].called if runs else ())
        months.append(business.last_month.assign(month=str(pd.Period(business.period) - 1)))
        runs.append(run_month(tmp_path, pd.concat(months), months[-1]["month"].iloc[0], data__period="month"))
    rates = rates_by_hand(runs[0], months[2])
    assert runs[1].value["pending.status"] == "waiting"
    assert runs[2].value["campaign.effect"] == pytest.approx(rates["control"] - rates["contact"])


def test_last_months_file_again_is_no_outcomes_however_it_was_saved(tmp_path, business):
    export = business.last_month
    run_month(tmp_path, export, "2026-04")
    again = run_month(tmp_path, export.iloc[::-1], "2026-05")
    assert (again.value["pending.status"], again.value["change.repeats"]) == ("repeated", "2026-04")
    assert not {"campaign.effect", "track.actual", "change.direction"} & set(again.facts)
    assert again.dataset.weights is None


def test_outcomes_wait_for_the_window(tmp_path, business):
    runs = play(tmp_path, business, 3, kept_for_ever(), data__window="2 months")
    assert (runs[1].value["pending.status"], runs[1].value["pending.due"]) == ("waiting", "2026-06")
    assert "campaign.effect" not in runs[1].facts
    assert (runs[2].value["campaign.first"], runs[2].value["campaign.count"]) == ("2026-04", 1)


def test_a_longer_window_cannot_be_read_from_exports_that_show_a_leaver_once(tmp_path, business):
    runs = play(tmp_path, business, 3, shown_once, data__window="2 months")
    assert runs[2].value["pending.status"] == "incomplete"
    assert "campaign.effect" not in runs[2].facts


def test_a_blank_or_absent_outcome_is_never_taken_for_staying(tmp_path, business):
    (first,) = play(tmp_path, business, 1)
    listed = business.last_month["customer_id"].isin(first.selection.people["customer_id"])
    without_leavers = business.last_month[~listed | (business.last_month["churned"] == 0)]
    second = run_month(tmp_path, without_leavers, business.period)
    assert second.value["pending.status"] == "incomplete"
    assert "track.actual" not in second.facts


def test_ids_missing_from_one_arm_are_counted_and_give_no_effect(tmp_path, business):
    (first,) = play(tmp_path, business, 1)
    export = business.last_month[~business.last_month["customer_id"].isin(first.called[:90])]
    second = run_month(tmp_path, export, business.period)
    assert (second.value["campaign.contact_missing"], second.value["campaign.control_missing"]) == (90, 0)
    assert "campaign.effect" not in second.facts


def test_one_list_with_ids_missing_from_an_arm_does_not_spoil_the_others(tmp_path, business):
    may = play(tmp_path, business, 2)[1]
    export = business.last_month[~business.last_month["customer_id"].isin(may.called[:90])]
    june = run_month(tmp_path, export, business.period)
    assert [row["effect"].value for row in june.tables["campaign.lists"]] == [may.value["campaign.effect"], None]
    assert june.value["campaign.effect"] == may.value["campaign.effect"]


@pytest.mark.parametrize("held_out_rows", ["kept", "lost"])
def test_a_skipped_month_that_took_its_few_leavers_along_judges_no_list(tmp_path, business, held_out_rows):
    (first,) = play(tmp_path, business, 1, shown_once, listing=2500)
    if held_out_rows == "lost":
        (tmp_path / "2026-04/holdout.csv").unlink()
    business.advance()
    later = run_month(tmp_path, business.last_month, business.period)
    assert 0 < later.value["pending.missing"] < 0.1 * len(first.selection.people)
    assert later.value["pending.status"] == "incomplete" and "campaign.effect" not in later.facts


def test_a_skipped_month_whose_leavers_are_kept_is_read_late(tmp_path, business):
    export = kept_for_ever()
    play(tmp_path, business, 1, export)
    export(business)
    business.advance()
    later = run_month(tmp_path, export(business), business.period)
    assert (later.value["track.late"], later.value["track.missing"], later.value["campaign.count"]) == (True, 0, 1)


def test_a_skipped_month_that_is_run_afterwards_counts_from_then_on(tmp_path, business):
    play(tmp_path, business, 2, shown_once)
    skipped = business.last_month
    business.advance()
    play(tmp_path, business, 1, shown_once)
    run_month(tmp_path, skipped, "2026-06", listing=0)
    august = run_month(tmp_path, business.last_month, business.period)
    assert [row["period"].value for row in august.tables["campaign.lists"]] == ["2026-04", "2026-05", "2026-07"]


@pytest.mark.parametrize("cause", ["who is there", "everyone's risk"])
def test_a_rise_is_put_down_to_the_mix_only_when_it_comes_from_who_is_there(tmp_path, cause):
    def export(seed, visits, times):
        """Visits matter here, and no risk group shows it."""
        people, rng = churn.generate(6000, seed), np.random.default_rng(seed + 100)
        people["app_visits"] = rng.poisson(visits, len(people))
        return people.assign(churned=(rng.random(len(people)) < times * 0.5 * 0.75 ** people["app_visits"]) * 1)

    run_month(tmp_path, export(1, 7, 1), "2026-04", listing=0)
    later = export(2, 4, 1) if cause == "who is there" else export(2, 7, 2)
    second = run_month(tmp_path, later, "2026-05", listing=0)
    # The mean of 0.75 to the power of a Poisson count with mean m is exp(-m / 4).
    truth = 0.5 * (np.exp(-4 / 4) - np.exp(-7 / 4)) if cause == "who is there" else 0
    assert second.value["change.direction"] == "up"
    assert second.value["change.mix"] == pytest.approx(truth, abs=0.015)
    assert ("change.mix_share" in second.facts) == bool(truth)


def test_a_groups_size_counts_everyone_who_fits_it(tmp_path, business):
    second = play(tmp_path, business, 2, listing=0)[1]
    late = next(
        row for row in second.tables["change.groups"] if row["rule"].value.conditions[0].column == "late_deliveries"
    )
    assert late["now"].value == pytest.approx((second.dataset.labelled.features["late_deliveries"] >= 2).mean())


def test_with_no_control_group_there_is_a_size_that_would_do_and_no_correction(tmp_path, business):
    second = play(tmp_path, business, 2, control=0)[1]
    assert "campaign.effect" not in second.facts
    assert not second.value["trial.held"] and second.value["trial.needed"] > 400
    assert second.dataset.weights is None and second.value["training.kept"] == 400


def test_a_lost_main_driver_undermines_the_list(tmp_path, business):
    play(tmp_path, business, 1)
    second = run_month(tmp_path, business.export().drop(columns="skipped_boxes"), business.period)
    assert second.value["drift.undermines"]
    assert second.tables["drift.columns"][0]["sign"].value == "lost"


def test_new_blanks_and_new_categories_are_named(tmp_path, business):
    play(tmp_path, business, 1)
    export = business.last_month.astype({"app_visits": float})
    export.loc[::5, "app_visits"] = None
    export.loc[1::10, "sign_up_channel"] = "Podcast"
    second = run_month(tmp_path, export, business.period)
    signs = {row["column"].value: row["sign"].value for row in second.tables["drift.columns"]}
    assert signs == {"app_visits": "blanks", "sign_up_channel": "unseen"}
    assert not second.value["drift.undermines"]


def test_a_damaged_run_is_named_and_the_others_still_count(tmp_path, business):
    play(tmp_path / "whole", business, 3)
    spoilers = {
        "facts.json": lambda path: path.write_bytes(path.read_bytes()[:300]),
        "assignments.csv": lambda path: path.write_text("".join(path.read_text().splitlines(True)[:50])),
        "2026-05": lambda path: [file.unlink() for file in path.parent.iterdir()],
    }
    for name, spoil in spoilers.items():
        root = shutil.copytree(tmp_path / "whole", tmp_path / name / "boxes")
        spoil(root / "2026-05" / name)
        last = run_month(root, business.export(), business.period)
        assert [row["period"].value for row in last.tables["history.damaged"]] == ["2026-05"]
        assert last.value["campaign.count"] == 3


def test_an_assumption_is_overdue_by_the_runs_period(tmp_path, business):
    assumptions = {"save_rate": {"value": 0.3, "review": "2026-04-15"}, "contact_cost": 5}
    april, may = play(tmp_path, business, 2, listing=0, assumptions=assumptions)
    assert "reviews.overdue" not in april.tables
    assert [row["assumption"].value for row in may.tables["reviews.overdue"]] == ["save_rate"]
