import numpy as np
import pytest

from reportgen.config.load import load_config
from reportgen.data.prepare import prepare
from reportgen.data.source import load_source
from reportgen.errors import InputError
from reportgen.starter import write_starter
from tests.data.tables import customers, saved

TABLE = customers(refund=lambda table: table.churned * 9.5).rename(columns={"tickets": 'Tickets: "open" #'})


def test_init_writes_what_it_found_and_the_config_runs_as_it_is(tmp_path):
    path = write_starter(saved(tmp_path, TABLE), None, tmp_path / "configs" / "shop.yaml")
    config, text = load_config(path), path.read_text()
    data = config.data
    assert (config.case, data.target, data.positive, data.id) == ("churn", "churned", ("1",), "customer_id")
    assert prepare(load_source(config, None), config, "binary", ()).outcome.tolist() == TABLE.churned.tolist()
    assert "path: ../export.csv" in text
    assert "refund: Gives the outcome away" in text
    assert "\n  region:\n" in text
    assert config.assumptions.save_rate is None


@pytest.mark.parametrize(("target", "setting"), [("churned", "save_rate"), ("default", "loss_per_default")])
def test_the_assumptions_to_fill_in_are_the_cases_own_and_valid(tmp_path, target, setting):
    path = write_starter(saved(tmp_path, TABLE.rename(columns={"churned": target})), target, tmp_path / "a.yaml")
    before, marker, after = path.read_text().partition("\nassumptions:")
    path.write_text(before + marker + after.replace("\n  # ", "\n  "))
    assert getattr(load_config(path).assumptions, setting) is not None


def test_init_finds_a_salary(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = write_starter(saved(tmp_path, customers(Salary=np.arange(200) * 170.5).drop(columns="churned")), None, None)
    assert (path.name, load_config(path).case) == ("export.yaml", "salary")


def test_init_never_overwrites_a_file(tmp_path):
    existing = saved(tmp_path, "mine", "a.yaml")
    with pytest.raises(InputError, match="is there already"):
        write_starter(saved(tmp_path, TABLE), "churned", existing)
    assert existing.read_text() == "mine"


def test_init_asks_for_the_target_where_none_stands_out(tmp_path):
    with pytest.raises(InputError, match=r"--target\. Choose from: churned, defaulted"):
        write_starter(saved(tmp_path, customers(defaulted=[0, 1] * 100)), None, tmp_path / "a.yaml")


@pytest.mark.parametrize(("target", "name"), [(None, "outcome"), ("default", "default"), ("5", "column_5")])
def test_init_names_the_columns_of_a_file_with_no_header(tmp_path, target, name):
    table = customers()
    path = write_starter(saved(tmp_path, table.to_csv(index=False, header=False)), target, tmp_path / "a.yaml")
    config = load_config(path)
    assert config.data.columns == ("column_1", "column_2", "column_3", "column_4", name)
    assert prepare(load_source(config, None), config, "binary", ()).outcome.tolist() == table.churned.tolist()
