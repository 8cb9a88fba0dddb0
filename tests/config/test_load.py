import re
from datetime import date

import pytest

from reportgen.config.load import load_config, parse_flags
from reportgen.errors import InputError

CONFIG = """\
name: región-sur
data:
  path: exports\\customers.csv
  positive: [Yes, 010]
assumptions:
  capacity: 10%
  save_rate: {value: 30%, owner: Retention team, review: 2027-03-01}
  customer_value: "$1,200.50"
  offer_cost:
"""


def written(folder, text, encoding="utf-8", newline="\n"):
    path = folder / "run.yaml"
    path.write_text(text, encoding=encoding, newline=newline)
    return path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_config_reads_the_same_however_it_was_saved(tmp_path, encoding, newline):
    config = load_config(written(tmp_path, CONFIG, encoding, newline))
    assumed = config.assumptions
    assert config.name == "región-sur"
    assert config.data.path == tmp_path / "exports" / "customers.csv"
    assert config.data.positive == ("Yes", "010")
    assert (assumed.capacity.value.share, assumed.customer_value.value, assumed.offer_cost) == (0.1, 1200.5, None)
    assert (assumed.save_rate.value, assumed.save_rate.review) == (0.3, date(2027, 3, 1))


def test_flags_win_over_the_file_and_their_paths_start_from_the_working_folder(tmp_path, monkeypatch):
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    flags = [
        "data.path=new.csv",
        "assumptions.capacity.owner=Sales",
        "data.exclude=[a, b]",
        "labels.yrs.service=service",
    ]
    config = load_config(written(tmp_path, CONFIG), parse_flags(flags))
    assert config.data.path == tmp_path / "here" / "new.csv"
    assert (config.assumptions.capacity.value.share, config.assumptions.capacity.owner) == (0.1, "Sales")
    assert (config.data.exclude, config.labels) == (("a", "b"), {"yrs.service": "service"})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("data:\n  traget: x\n", "line 2: unknown key 'data.traget'. Did you mean 'target'?"),
        ("target: x\n", "line 1: unknown key 'target'. It belongs under 'data'."),
        ("seed: 1\nassumptions:\n  save_rate: 30\n", "line 3: assumptions.save_rate cannot be '30': give a share"),
        ("seed: 1\nseed: 2\n", "line 2: 'seed' is given twice"),
        ("data:\n\ttarget: x\n", "Indent with spaces"),
        ("title: Plan: next year\n", "goes in quotes"),
        ("a: &a [1]\nb: *a\n", "line 2: aliases are not supported"),
        ("a: " + "[" * 50 + "]" * 50, "nested more than 20 levels"),
        ("# " + "x" * 1_000_001, "over 1,000,000 bytes"),
        ("- a\n", "should hold settings"),
        ("name: ../elsewhere\n", "it names a folder"),
        ("period: September\n", "give a month such as 2026-09"),
        ("currency: dollars\n", "ISO currency code"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_config_gets_one_message_with_the_place_and_the_remedy(tmp_path, text, message):
    with pytest.raises(InputError, match=re.escape(message)):
        load_config(written(tmp_path, text))


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("assumptions: {capacity:400}", "line 1: 'capacity:400' has no value. Put a space after each colon"),
        ("data: {exclude: age, sex}", "line 1: 'sex' has no value"),
        ("name:\xa0shop\nseed: 1", "line 1: .* no-break space"),
        ("name:shop\nseed: 1", "line 1: .* Put a space after the colon"),
        ("data: {'': x}", "unknown key"),
    ],
)
def test_a_slip_of_punctuation_is_named_and_drops_no_setting(tmp_path, text, complaint):
    (tmp_path / "slip.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(InputError, match=complaint):
        load_config(tmp_path / "slip.yaml")
