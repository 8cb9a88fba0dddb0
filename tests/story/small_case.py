"""The smallest whole case, and findings for it, for tests of the template engine."""

import yaml

from reportgen.cases import load_case
from reportgen.config.load import load_config
from reportgen.findings import Basis, Columns, Fact, Findings, Provenance, Unit, table
from reportgen.story.teller import Teller

FACTS = {
    "data.rows": Fact(4985, Unit.COUNT),
    "method.confidence": Fact(0.95, Unit.SHARE, Basis.ASSUMED),
    "shop.rate": Fact(0.164, Unit.SHARE, low=0.151, high=0.178, rows=1247),
    "shop.net": Fact(-8730.4, Unit.MONEY, Basis.ESTIMATED, low=-9900, high=-7000),
    "shop.one": Fact(1.2, Unit.COUNT),
    "shop.name": Fact("<b>Plan **500**</b>\x01{{ x }}", Unit.LABEL),
    "shop.kind": Fact("corner", Unit.KEY),
}
BANDS = table(
    [{"name": "North", "rate": 0.5, "rows": 10}, {"name": "South", "rate": 0.25, "rows": 30}],
    name=Unit.LABEL,
    rate=Unit.SHARE,
    rows=Unit.COUNT,
)
FINDINGS = Findings(
    "act",
    Provenance("a1b2", "shop", "small", "2026-09", 1, {}, {}, {}),
    Columns((), {}, {}),
    FACTS,
    {"shop.bands": BANDS},
)
CASE = {
    "extends": "binary",
    "verdicts": ["act"],
    "words": {
        "source": "A source",
        "footer": "A footer",
        "person": "row",
        "people": "rows",
        "kinds": {"corner": "corner shop"},
    },
    "facts": {
        **{name: "a figure of the shop" for name in FACTS if name.startswith("shop.")},
        "shop.absent": "something this run lacks",
        "shop.bands": {"name": "the band", "rate": "the band's rate", "rows": "its size"},
    },
    "pages": {name: {"title": "A title", "body": ["A paragraph."]} for name in "abc"},
    "arguments": {
        name: {"number": "{{ shop.rate }}", "headline": name, "text": name, "evidence": [name]} for name in "abc"
    },
    "stories": {
        "act": {
            **dict.fromkeys(["kicker", "decision", "banner", "talk"], ""),
            "cover": {"title": "Cover", "kicker": "", "subtitle": "", "talk": ""},
            "key_message": "Act",
            "arguments": ["a", "b", "c"],
            "closing": [],
            "appendix": [],
            "brief": {"kicker": "", "front": [], "back": []},
        }
    },
}


def case_with(folder, changes=""):
    """The small case, changed by the YAML text of a second file."""
    home = folder / "templates" / "small"
    home.mkdir(parents=True, exist_ok=True)
    (home / "case.yaml").write_text(yaml.safe_dump(CASE), encoding="utf-8")
    (home / "changes.yaml").write_text(changes, encoding="utf-8")
    return load_case("small", folder)


def story_with(folder, changes="", **settings):
    return Teller(case_with(folder, changes), FINDINGS, load_config(None, settings)).story()


def titled(title):
    """YAML that puts the title on line 4."""
    return "pages:\n  a:\n    title: |\n" + "".join(f"      {line}\n" for line in title.splitlines())
