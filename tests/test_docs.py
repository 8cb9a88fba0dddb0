"""Every command and config in the manual works."""

import re

import pandas as pd
import pytest

import reportgen
from reportgen.cases import load_case
from reportgen.config.load import load_config
from reportgen.config.schema import Config
from reportgen.examples import churn, salary
from reportgen.story.teller import Teller
from reportgen.verify.check import verify
from reportgen.yamlfile import parse_yaml
from tests.guides import ROOT, blocks, follow
from tests.runs import analysed, wording

PAGES = sorted(str(path.relative_to(ROOT)) for path in (ROOT / "README.md", *ROOT.glob("docs/**/*.md")))


@pytest.mark.parametrize("page", PAGES)
def test_every_config_is_valid_and_every_link_leads_somewhere(page):
    for language, text in blocks(page):
        if language == "yaml" and not text.startswith("# templates/"):
            assert load_config(None, None, parse_yaml(text, page))
    for path, anchor in re.findall(r"\]\(([^)#:]*)#?([^):]*)\)", (ROOT / page).read_text(encoding="utf-8")):
        target = (ROOT / page).parent / path if path else ROOT / page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_every_config_key_is_in_the_manual():
    manual = " ".join((ROOT / page).read_text(encoding="utf-8") for page in PAGES)
    schema = Config.model_json_schema()
    sections = (schema, *(schema["$defs"][name] for name in ("Data", "Assumptions", "Contacts", "Pay", "Brand")))
    assert [
        key for section in sections for key in section["properties"] if not re.search(rf"\b{key}[`:]", manual)
    ] == []


def test_the_readme_takes_an_export_to_a_priced_list(tmp_path):
    churn.generate(rows=2000).to_csv(tmp_path / "customers.csv", index=False)
    unpriced, _, priced = follow("README.md", tmp_path)
    assert "$" not in unpriced
    assert "after costs" in priced


@pytest.mark.parametrize("page", ["docs/data.md", "docs/method/models.md", "docs/method/salary.md"])
def test_a_reference_pages_example_runs_and_writes_its_file(page, tmp_path):
    churn.generate(rows=2000).to_csv(tmp_path / "customers.csv", index=False)
    salary.generate(rows=1000).to_csv(tmp_path / "staff.csv", index=False)
    follow(page, tmp_path)
    assert len([*tmp_path.glob("customers.yaml"), *tmp_path.glob("outputs/*/*/deck.pptx")]) == 1


def test_the_config_page_prints_a_schema_and_runs_from_python(tmp_path):
    schema, printed = follow("docs/config.md", tmp_path)
    assert '"assumptions"' in schema
    assert "400" in printed


def test_the_monthly_guide_leaves_a_folder_for_each_month(tmp_path):
    follow("docs/monthly.md", tmp_path)
    assert len(list(tmp_path.glob("outputs/*/*/assignments.csv"))) == 2


def test_the_template_reference_makes_a_case(tmp_path):
    follow("docs/templates.md", tmp_path)
    findings = analysed(ROOT / "configs" / "churn.yaml", models=["linear"])
    said = wording(Teller(load_case("mine", tmp_path), findings, load_config()).story())
    assert f"Call the {findings.facts['list.size'].value} riskiest members" in said


@pytest.fixture(scope="module")
def customised(tmp_path_factory):
    folder = tmp_path_factory.mktemp("customised")
    return folder, follow("docs/customising.md", folder)


def test_the_customising_guide_makes_a_sales_case_and_an_attrition_case(customised):
    folder, printed = customised
    assert "likeliest clients" in printed[1]
    assert "£" in printed[4]
    assert "employees" in printed[-1]
    report = (folder / "outputs" / "upsell" / "first" / "report.html").read_text(encoding="utf-8")
    assert "Agree the script with Compliance" in report
    assert 'data-fact="own.young"' in report


def test_the_guides_sales_case_tells_a_real_campaign_with_no_word_of_churn(customised, public_data):
    data, folder = public_data / "bank_marketing.csv", customised[0]
    result = reportgen.run(
        data, config=folder / "upsell.yaml", target="y", out=folder / "bank", set={"data.exclude": "duration"}
    )
    frame = pd.read_csv(data, sep=";")
    assert result.facts["own.young"].value == pytest.approx((frame.query("age < 30")["y"] == "yes").mean())
    assert result.facts["buyers.age"].value == frame.query("y == 'yes'")["age"].median()
    assert not re.findall(r"(?i)\b(?:churn\w*|leavers?|risk\w*|retention|customers?)\b", wording(result.story))
    assert verify(result.folder).faults == []
