"""Hand-built stories, on invented figures, that use every exhibit shape and option."""

import re
from dataclasses import replace

from reportgen.findings import Basis
from reportgen.resources import bundled
from reportgen.story.exhibits import (
    Axis,
    Bars,
    Bullets,
    Category,
    Cell,
    Datum,
    Figure,
    Figures,
    Grid,
    GridRow,
    Key,
    Line,
    Lines,
    Marker,
    Point,
    Ranges,
    Reference,
)
from reportgen.story.model import Brief, Chapter, Deck, Page, Report, Story
from reportgen.story.text import Span, Text, Trace
from reportgen.yamlfile import read_yaml

MARKUP = "<b>R&D</b> <script>alert(1)</script> {{ x }}"
FORMULA = "=SUM(A1:A9) $5%-$9"
CJK = "東京都の法人契約のお客様"
LONG = "Average number of support tickets opened in the last quarter"
UNBROKEN = "average_number_of_support_tickets_opened_in_the_last_quarter"


def text(words=""):
    """A paragraph in which **this** is bold and [this] is a traced number."""
    spans = []
    for index, run in enumerate(words.split("**")):
        for place, part in enumerate(re.split(r"\[(.*?)\]", run)):
            if part:
                spans.append(Span(part, bool(index % 2), trace(part) if place % 2 else None))
    return Text(tuple(spans))


def trace(written):
    digits = re.sub(r"[^\d.]", "", written)
    explanation = f"An invented figure: {written}. Measured on 1,500 members."
    return Trace(f"sample.n{digits.replace('.', '_')}", float(digits), Basis.MEASURED, explanation)


def share(value):
    return f"{value:.0%}".replace("-", "−")


def money(value):
    return f"{'−' if value < 0 else ''}${abs(value):,.0f}"


def score(value):
    return f"{value:.2f}"


EXCEL = {share: "0%", money: '"$"#,##0;−"$"#,##0', score: "0.00"}


def datum(value, written=share, low=None, high=None):
    return Datum(value, text("" if value is None else f"[{written(value)}]"), low, high)


def axis(low, high, steps, written=share, title=""):
    values = [low + (high - low) * step / steps for step in range(steps + 1)]
    return Axis(tuple((value, written(value)) for value in values), text(title), EXCEL.get(written))


def category(label, *values, detail="", tone="subject", start=0):
    return Category(text(label), text(detail), values, tone, start)


def bars(categories, scale, horizontal=True, series=(("", "subject"),), stacked=False, reference=None, ends=None):
    keys = tuple(Key(text(name), tone) for name, tone in series)
    return Bars(tuple(categories), keys, scale, horizontal, stacked, reference, ends)


def line(name, points, tone="subject", style="solid", x=share, y=share):
    return Line(text(name), tuple(Point(datum(a, x), datum(b, y, *rest)) for a, b, *rest in points), tone, style)


def marker(label, x, y, tone="subject", written=share):
    return Marker(Point(datum(x), datum(y, written)), text(label), tone)


def cell(words, detail="", assumed=False):
    return Cell(text(words), text(detail), assumed)


def row(*cells, style="plain"):
    return GridRow(tuple(cell(item) if isinstance(item, str) else item for item in cells), style)


def grid(headings, align, rows):
    sides = tuple({"l": "left", "r": "right"}[letter] for letter in align)
    return Grid(tuple(map(text, headings)), sides, tuple(rows))


def figure(number, headline, words):
    return Figure(text(number), text(headline), text(words))


def data_behind(exhibit):
    if isinstance(exhibit, Bars | Ranges):
        rows = [row(Cell(c.label, c.detail), *(Cell(v.text, Text()) for v in c.values)) for c in exhibit.categories]
        count = len(exhibit.categories[0].values)
        return grid(["Group", *["Value"] * count], "l" + "r" * count, rows)
    if isinstance(exhibit, Lines):
        points = [(each.name, point.x.text, point.y.text) for each in exhibit.lines for point in each.points]
        return grid(["Line", "Across", "Up"], "lrr", [row(*(Cell(t, Text()) for t in point)) for point in points])
    return None


def page(name, title, subtitle="", exhibit=None, body=(), callouts=(), banner="", reading=""):
    return Page(
        id=name,
        title=text(title),
        kicker=text("The evidence"),
        subtitle=text(subtitle),
        exhibit=exhibit,
        callouts=tuple(figure(number, "", words) for number, words in callouts),
        banner=text(banner),
        reading=text(reading),
        body=tuple(map(text, body)),
        source=text("Source: Harbour Gyms (synthetic), March 2026; [1,500] members held out from training."),
        alt=text(f"{subtitle}. {title}"),
        data=data_behind(exhibit),
        notes=(text("About a minute."), text(title)),
    )


def chapter(name, title, *pages):
    return Chapter(name, text(title), text("What the [6,000] members on file show about this."), pages)


def month(value):
    return ["Oct", "Nov", "Dec", "Jan", "Feb", "Mar"][int(value)] + (" 2025" if value < 3 else " 2026")


TENTHS = (0.58, 0.29, 0.2, 0.17, 0.14, 0.12, 0.11, 0.08, 0.06, 0.05)
AVERAGE = Reference(0.18, text("All members: [18%]"))
LIFT = page(
    "lift",
    "The top tenth of the ranking cancels at [3.2] times the usual rate",
    "Share who cancelled, by tenth of the ranking; [1,500] held-out members",
    bars(
        [category(str(n), datum(rate), tone="muted" if n > 1 else "subject") for n, rate in enumerate(TENTHS, 1)],
        axis(0, 0.6, 3),
        horizontal=False,
        reference=AVERAGE,
        ends=(text("Highest risk"), text("Lowest risk")),
    ),
    callouts=[("[87] of [150]", "members in the top tenth cancelled."), ("[32%]", "of cancellations fall in it.")],
    reading="Each bar is a tenth of the members. The dashed line is what a list drawn by lot would find.",
    body=["The ranking was fixed before these members were looked at, so next month should be much the same."],
)
GROUPS = page(
    "groups",
    "Three groups account for [41%] of cancellations",
    "Share who cancelled, by group",
    bars(
        [
            category("Under 2 visits a month, no classes", datum(0.55), detail="[84] members"),
            category("Monthly plan, Quayside branch", datum(0.47), detail="[66] members"),
            category("Joined in January", datum(0.36), detail="[95] members"),
            category("Everyone else", datum(0.13), detail="[1,255] members", tone="muted"),
        ],
        axis(0, 0.6, 3),
        reference=AVERAGE,
    ),
    callouts=[("[111] of [270]", "who cancelled were in a group."), ("", "A group is a place to look, not a cause.")],
    reading="A member belongs to the first group that fits.",
)
BREAK_EVEN = page(
    "break_even",
    "The offer covers its cost once [10%] of those at risk stay",
    "Net value of [500] offers",
    Lines(
        (
            line("By ranking", [(0, -5000), (0.4, 15000)], y=money),
            line("By lot", [(0, -5000), (0.4, 2200)], "muted", y=money),
        ),
        (
            marker("Covers its cost", 0.1, 0, written=money),
            marker("Assumed [25%]: [$7,500]", 0.25, 7500, "assumed", money),
        ),
        axis(0, 0.4, 4, title="Share of those at risk who stay after an offer"),
        axis(-5000, 15000, 4, money),
    ),
    callouts=[("[$7,500]", "is left after paying for the offers.")],
    banner="**Assumed:** an offer keeps [25%] of those at risk (Membership team).",
)
SUM = page(
    "sum",
    "Where the [$7,500] comes from",
    exhibit=grid(
        ["", "", ""],
        "llr",
        [
            row("Members at risk among the [500]", "estimated", "[200]"),
            row("× share kept by an offer", cell("assumed", assumed=True), "[25%]"),
            row("= members kept, worth [$250] each", cell("assumed", assumed=True), "[50] × [$250] = [$12,500]"),
            row("− [500] offers at [$10]", cell("assumed", assumed=True), "[$5,000]"),
            row("Net value", "", "[$7,500]", style="total"),
        ],
    ),
)
WATERFALL = page(
    "waterfall",
    "Offers use up [40%] of what they bring in",
    "From the value kept to the net value",
    bars(
        [
            category("Members kept", datum(12500, money), tone="muted"),
            category("Cost of offers", datum(-5000, money), tone="assumed", start=12500),
            category("Net value", datum(7500, money)),
        ],
        axis(0, 15000, 3, money),
        horizontal=False,
    ),
)
MIX = page(
    "mix",
    "Monthly plans are commonest at Quayside",
    "Members by plan and branch",
    bars(
        [
            category(branch, *map(datum, shares))
            for branch, *shares in [
                ("Quayside", 0.62, 0.35, 0.03),
                ("Old Town", 0.4, 0.38, 0.22),
                ("Park", 0.3, 0.3, 0.4),
            ]
        ],
        axis(0, 1, 4),
        series=[("Monthly", "subject"), ("Yearly", "third"), ("Corporate", "muted")],
        stacked=True,
    ),
)
BANDS = page(
    "bands",
    "Predicted and actual rates agree in each band",
    "Share who cancel, by band of risk",
    bars(
        [
            category(band, datum(predicted), datum(actual), detail="[375] members")
            for band, predicted, actual in [
                ("Low", 0.05, 0.06),
                ("Fair", 0.11, 0.1),
                ("Raised", 0.17, 0.18),
                ("High", 0.39, 0.38),
            ]
        ],
        axis(0, 0.4, 4),
        horizontal=False,
        series=[("Predicted", "muted"), ("Actual", "subject")],
    ),
)
MODELS = page(
    "comparison",
    "Boosted trees rank best, by a small margin",
    "Held-out AUC with its [95%] range",
    Ranges(
        (
            category("Boosted trees", datum(0.79, score, 0.76, 0.82), detail="chosen"),
            category("Random forest", datum(0.78, score, 0.75, 0.81), tone="muted"),
            category("Logistic regression", datum(0.74, score, 0.7, 0.77), tone="muted"),
            category("Small tree", datum(0.53, score, 0.48, 0.58), tone="muted"),
        ),
        axis(0.4, 0.9, 5, score, "AUC"),
        Reference(0.5, text("Chance")),
    ),
    reading="The dot is the estimate and the line is its range.",
)
TREND = page(
    "trend",
    "Cancellations have stayed near [18%] since October",
    "Share who cancelled each month",
    Lines(
        (
            Line(
                text("Actual"),
                tuple(
                    Point(Datum(n, text(month(n))), datum(rate, share, rate - 0.02, rate + 0.02))
                    for n, rate in enumerate((0.17, 0.16, 0.19, 0.22, 0.18, 0.18))
                ),
                "subject",
                "marked",
            ),
            Line(
                text("Expected"),
                tuple(Point(Datum(n, text(month(n))), datum(0.178)) for n in (0, 5)),
                "second",
                "dashed",
            ),
        ),
        (),
        axis(0, 5, 5, month),
        axis(0, 0.3, 3, title="Share who cancelled"),
    ),
)
CALIBRATION = page(
    "calibration",
    "The risks can be read at face value",
    "Actual against predicted share, by tenth",
    Lines(
        (
            line("Perfect", [(0, 0), (0.6, 0.6)], "muted", "dashed"),
            line("Tenths", [(rate + (-1) ** n * 0.015, rate) for n, rate in enumerate(reversed(TENTHS))], style="dots"),
        ),
        (),
        axis(0, 0.6, 3, title="Predicted"),
        axis(0, 0.6, 3, title="Actual"),
    ),
)
COUNTS = page(
    "counts",
    "Nearly the whole file could be used",
    exhibit=Figures(
        (
            figure("[6,000]", "Members analysed", "After [40] repeated rows were dropped."),
            figure("[11]", "Columns used", "Another [2] were set aside."),
            figure("[0.4%]", "Cells blank", "A blank is kept as a signal."),
        )
    ),
)
ACTIONS = page(
    "actions",
    "Release [$5,000] for offers, and hold some back to test them",
    exhibit=grid(
        ["Action", "Reach", "Owner"],
        "lll",
        [
            row(
                cell("**Send the offer**", "The list gives each member's reasons"),
                "[500] members",
                "Membership",
                style="highlight",
            ),
            row(cell("**Visit Quayside**", "Its monthly members cancel at [47%]"), "[264] members", "Operations"),
            row(cell("**Keep a control group**", "It shows what an offer changes"), "[100] members", "Analytics"),
        ],
    ),
)
LIMITS = page(
    "limits",
    "What would alter this advice",
    exhibit=Bullets(
        (
            cell("**Nobody has measured what an offer does.**", "Below [10%] kept, the campaign loses money."),
            cell("The file covers a single month, so it says nothing about seasons."),
        )
    ),
)
METHOD = page(
    "method",
    "The models were judged once, on members they had not seen",
    body=["A quarter of the members, [1,500], were put aside first.", "Every choice was made on the other [4,500]."],
)


def assemble(chapters, appendix, front, back, **wording):
    summary = page(
        "summary",
        "",
        exhibit=Figures(wording["arguments"]),
        banner="",
    )
    summary = replace(
        summary,
        title=wording["key_message"],
        kicker=text("Recommendation"),
        banner=wording["banner"],
        alt=wording["key_message"],
        notes=(text("About a minute."), wording["decision"]),
    )
    return Story(
        run_id="3f9a1c07be52",
        language="en-GB",
        stamp=text("Run 3f9a1c07be52"),
        deck=Deck(
            (summary, *(each for part in chapters for each in part.pages)),
            Page("appendix", text("Appendix"), subtitle=text("Models and data")),
            tuple(each for part in appendix for each in part.pages),
        ),
        brief=Brief(text("Membership brief · March 2026"), front, back),
        report=Report(chapters, appendix),
        words=read_yaml(bundled("templates") / "base" / "furniture.yaml")["words"]["furniture"],
        **wording,
    )


def story():
    """A typical month's story."""
    return assemble(
        (
            chapter("see", "Cancellations can be foreseen", LIFT),
            chapter("where", "They cluster in a few groups", GROUPS, MIX),
            chapter("pays", "An offer earns its cost", BREAK_EVEN, SUM, WATERFALL),
            chapter("closing", "What to do", ACTIONS, LIMITS),
        ),
        (
            chapter("models", "The models", MODELS, BANDS, CALIBRATION, METHOD),
            chapter("data", "The data", COUNTS, TREND),
        ),
        (LIFT,),
        (SUM, BREAK_EVEN, GROUPS, LIMITS),
        cover=Page(
            "cover",
            text("Which members to win back, and at what return"),
            text("Harbour Gyms · Membership"),
            text("March 2026 · [6,000] members"),
            notes=(text("Open with the decision."),),
        ),
        key_message=text("Send an offer to [500] members: about [50] should stay, which is worth [$7,500] net"),
        decision=text(
            "**Your decision:** release [$5,000] for the offers, and hold back a control group to test them."
        ),
        arguments=(
            figure(
                "[3.2]×",
                "Cancellations can be foreseen",
                "Of the [150] members ranked highest in a test, [87] cancelled; a draw by lot finds [27].",
            ),
            figure(
                "[41%]",
                "They cluster in a few groups",
                "Three groups make up [16%] of members and [41%] of cancellations.",
            ),
            figure(
                "[$7,500]",
                "An offer earns its cost",
                "That is the net value if [25%] of those at risk stay. At [10%] it covers its cost.",
            ),
        ),
        banner=text("**Assumed:** an offer keeps [25%] of those at risk (Membership team)."),
        footer=text("Harbour Gyms · March 2026 · [6,000] members"),
    )


def hard_pages():
    labels = (LONG, UNBROKEN, MARKUP, FORMULA, CJK, "_hidden", LONG, "https://example.com/a")
    amounts = (12.4e9, 7.25e9, 0.02e9, 0, None, -0.3e9, -4.6e9, 1.1e9)
    billions = axis(-5e9, 15e9, 4, money, LONG)
    rows = [
        category(label, datum(amount, money), detail="[1,234,567] members")
        for label, amount in zip(labels, amounts, strict=True)
    ]
    spreads = [
        category(label, datum(amount, money, *(() if amount is None else (amount - 0.4e9, amount + 2.5e9))))
        for label, amount in zip(labels, amounts, strict=True)
    ]
    pairs = [
        category(label, datum(4e9 * n - 3e9, money), datum(None if n == 1 else 2e9, money))
        for n, label in enumerate(labels[:4])
    ]
    stacks = [category(label, datum(3e9 * n + 0.1e9, money), datum(2e9, money)) for n, label in enumerate(labels[:4])]
    two = [(LONG, "subject"), (FORMULA, "assumed")]
    norm = Reference(1e9, text(f"{LONG}: [$1,000,000,000]"))
    tangle = Lines(
        tuple(
            line(
                label,
                [(x / 10, None if (n, x) == (1, 4) else 1e9 * (x - 4) + n * (10 - x) * 3e8) for x in range(11)],
                tone,
                style,
                y=money,
            )
            for n, (label, tone, style) in enumerate(
                [
                    (LONG, "subject", "solid"),
                    (FORMULA, "second", "marked"),
                    (CJK, "third", "dashed"),
                    (MARKUP, "muted", "solid"),
                ]
            )
        ),
        (
            marker("Assumed [50%]: [$1,000,000,000]", 0.5, 1e9, "assumed", money),
            marker("Covers its cost", 0.48, 0.8e9, written=money),
            marker("At the edge", 0, -4e9, written=money),
        ),
        axis(0, 1, 5, title=LONG),
        billions,
    )
    long_table = grid(
        ["Column", "Treatment", "Rows", "Amount", "Share", "Note"],
        "llrrrl",
        [
            row(labels[n % 8], "Kept as it was read", f"[{n * 1111:,}]", f"[{money(n * 1e9)}]", "[12%]", CJK)
            for n in range(45)
        ],
    )
    title = f"{LONG} is tied to [$12,400,000,000] of value in {CJK}"
    callouts = [("[$12,400,000,000]", f"{LONG}, {MARKUP}."), ("[1,234,567] of [9,876,543]", UNBROKEN), ("", FORMULA)]
    exhibits = {
        "wide_bars": bars(rows, billions, reference=norm),
        "tall_bars": bars(rows, billions, horizontal=False, reference=norm),
        "many_bars": bars(
            [category(f"Band {n}", datum(n / 40)) for n in range(1, 25)], axis(0, 0.6, 3), horizontal=False
        ),
        "paired_bars": bars(pairs, billions, series=two),
        "stacked_columns": bars(stacks, axis(0, 15e9, 3, money), horizontal=False, series=two, stacked=True),
        "wide_ranges": Ranges(tuple(spreads), billions, Reference(0, text(FORMULA))),
        "tangle": tangle,
        "long_table": long_table,
        "big_figures": Figures(tuple(figure("[−$12,400,000,000]", label, f"{LONG}. {LONG}.") for label in labels[:4])),
        "limits": Bullets(tuple(cell(f"**{label}**", f"{LONG}, and {LONG.lower()}.") for label in labels[:6])),
    }
    banner = f"**Assumed:** {LONG} is worth [$1,000,000,000]; {MARKUP}."
    return {
        name: page(
            name,
            title,
            f"{LONG}; {FORMULA}",
            exhibit,
            [MARKUP],
            callouts if n % 2 == 0 else (),
            banner if n % 3 == 0 else "",
        )
        for n, (name, exhibit) in enumerate(exhibits.items())
    }


def hard_story():
    """Long labels, billions, negatives, gaps, text that looks like markup or formulas, Japanese and a long table."""
    pages = hard_pages()
    ordered = list(pages.values())
    return assemble(
        (
            chapter("one", LONG, *ordered[:3]),
            chapter("two", MARKUP, *ordered[3:6]),
            chapter("three", CJK, ordered[6], ordered[9]),
        ),
        (chapter("four", UNBROKEN, *ordered[7:9]),),
        (pages["wide_bars"],),
        (pages["long_table"], pages["tangle"], pages["wide_ranges"], pages["limits"]),
        cover=Page("cover", text(f"{LONG} {MARKUP}"), text(CJK), text(FORMULA), notes=(text(MARKUP),)),
        key_message=text(
            f"Send an offer to the [1,234,567] members highest in {LONG.lower()}: it is worth [$12,400,000,000] net"
        ),
        decision=text(f"**Your decision:** release [$4,600,000,000] for {UNBROKEN} in {CJK}. {MARKUP} {FORMULA}"),
        arguments=tuple(
            figure(
                number, label, f"{LONG} reaches [1,234,567] in the first group, against [7,654] among all the others."
            )
            for number, label in [("[$12,400,000,000]", LONG), ("[−0.4%]", MARKUP), ("[1,234] of [9,876]", CJK)]
        ),
        banner=text(f"**Assumed:** {LONG} is worth [$1,000,000,000]; {MARKUP}."),
        footer=text(f'{LONG} · "{CJK}" </style> \\ · [9,876,543] members'),
    )
