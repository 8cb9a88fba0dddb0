import pytest

from reportgen.demo import play
from reportgen.verify.check import verify


@pytest.mark.parametrize(("name", "verdict"), [("default", "act"), ("salary", "gap")])
def test_a_demo_writes_a_list_and_documents_that_agree_with_its_facts(name, verdict, tmp_path):
    result = play(name, tmp_path / "run", print)
    assert (result.verdict, "actions.xlsx" in result.paths) == (verdict, True)
    assert "ynthetic" in str(result.story.footer)
    assert verify(result.folder).faults == []


def test_the_monthly_demo_plays_six_months_and_finds_the_planted_save_rate(tmp_path):
    result = play("monthly", tmp_path, print)
    assert len(list(tmp_path.glob("*/deck.pptx"))) == 6
    assert result.facts["campaign.save_rate"].low < 0.35 < result.facts["campaign.save_rate"].high
    assert verify(result.folder).faults == []
