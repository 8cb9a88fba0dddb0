"""Which settings a stored run is shown with."""

from dataclasses import replace

import pytest

from reportgen import retell
from reportgen.errors import InputError
from reportgen.store.facts_file import load_findings


@pytest.fixture
def contact_cost_shown(finished_run, tmp_path, monkeypatch):
    def shown(config_now, stored, overridden=()):
        if config_now:
            (tmp_path / "run.yaml").write_text(config_now)
        findings = load_findings(finished_run)
        run = replace(findings.run, config=stored, config_file=str(tmp_path / "run.yaml"), overridden=overridden)
        monkeypatch.setattr(retell, "load_findings", lambda folder: replace(findings, run=run))
        return next(line for line in retell.list_facts(tmp_path) if line.startswith("assumed.contact_cost")).split()[2]

    return shown


def test_an_edited_config_is_followed(contact_cost_shown):
    assert contact_cost_shown("currency: GBP", {"currency": "EUR"}) == "£12"


def test_without_its_config_a_run_keeps_the_settings_that_it_had(contact_cost_shown):
    assert contact_cost_shown(None, {"currency": "EUR"}) == "€12"


def test_a_flag_of_the_run_outlasts_the_config_even_where_it_set_the_default(contact_cost_shown):
    assert contact_cost_shown("currency: GBP", {}, overridden=("currency",)) == "$12"


def test_a_misspelt_label_is_refused_as_in_a_run(finished_run):
    with pytest.raises(InputError, match="Did you mean 'tenure_months'"):
        retell.render_again(finished_run, {"labels.tenure_month": "stay"}, print)
