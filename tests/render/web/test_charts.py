"""The marks stand where the numbers say."""

import base64
import re
from dataclasses import replace

import pytest
from lxml import etree

from reportgen.config.brand import Brand
from reportgen.render.theme import load_theme
from reportgen.render.web.charts import draw
from reportgen.story.exhibits import Lines
from tests.render import sample

ROOM = 600


def boxes(chart, kind):
    """Left, top, width and height in pixels, read back from the styles."""
    pieces = [piece for band in draw(chart, ROOM, 0.5) for piece in band.pieces if kind in piece.classes.split()]
    lengths = [re.findall(r":(-?[\d.]+)(%|px)", piece.style) for piece in pieces]
    return [[float(number) * (ROOM / 100 if unit == "%" else 1) for number, unit in box] for box in lengths]


def test_level_bars_and_their_reference_share_one_scale_from_zero():
    bars = boxes(sample.GROUPS.exhibit, "bar")
    assert len({left for left, *_ in bars}) == 1
    per_unit = bars[0][2] / 0.55
    assert [bar[2] / per_unit for bar in bars] == pytest.approx([0.55, 0.47, 0.36, 0.13], abs=0.001)
    assert (boxes(sample.GROUPS.exhibit, "reference")[0][0] - bars[0][0]) / per_unit == pytest.approx(0.18, abs=0.001)


def test_a_waterfalls_fall_hangs_between_the_bars_on_either_side():
    kept, cost, net = boxes(sample.WATERFALL.exhibit, "bar")
    assert (cost[1], cost[1] + cost[3]) == pytest.approx((kept[1], net[1]), abs=0.2)
    assert net[3] / kept[3] == pytest.approx(7500 / 12500, abs=0.002)


def test_a_stack_grows_each_way_from_zero_and_skips_a_gap():
    row = sample.category("Mixed", *map(sample.datum, (0.2, -0.1, None, 0.3)))
    series = [(tone, tone) for tone in ("subject", "muted", "second", "third")]
    first, negative, last = boxes(sample.bars([row], sample.axis(-0.2, 0.6, 4), series=series, stacked=True), "bar")
    assert negative[0] + negative[2] == pytest.approx(first[0], abs=0.1)
    assert first[0] + first[2] == pytest.approx(last[0], abs=0.1)


def test_a_dot_and_its_range_are_placed_along_the_axis():
    left, _, length, _ = boxes(sample.MODELS.exhibit, "track")[0]
    bar, dot = boxes(sample.MODELS.exhibit, "bar")[0], boxes(sample.MODELS.exhibit, "dot")[0]
    values = [0.4 + 0.5 * (x - left) / length for x in (bar[0], dot[0], bar[0] + bar[2])]
    assert values == pytest.approx([0.76, 0.79, 0.82], abs=0.001)


def test_a_line_runs_between_the_grid_lines_of_its_values_and_breaks_at_a_gap():
    line = sample.line("", [(0, 0), (0.25, 0.5), (0.5, None), (0.75, 0.5), (1, 1)])
    chart = Lines((line,), (), sample.axis(0, 1, 2), sample.axis(0, 1, 2))
    (plot,) = [piece.plot for band in draw(chart, ROOM, 0) for piece in band.pieces if piece.plot]
    svg = etree.fromstring(base64.b64decode(plot.picture(load_theme(Brand()).colours).split(",")[1]))
    bottom, middle, top, course = [re.findall(r"([ML]) (\S+) (\S+)", path.get("d")) for path in svg.iter("{*}path")]
    assert float(bottom[0][2]) > float(top[0][2])
    expected = [("M", bottom[0][2]), ("L", middle[0][2]), ("M", middle[0][2]), ("L", top[0][2])]
    assert [(move, y) for move, _, y in course] == expected


def test_a_marker_hemmed_in_by_lines_gets_a_leader_to_its_label():
    lines = tuple(sample.line("", [(0, level), (1, level)]) for level in (0.43, 0.47, 0.5, 0.53, 0.57))
    chart = Lines(lines, (sample.marker("Here", 0.5, 0.5),), sample.axis(0, 1, 2), sample.axis(0, 1, 2))
    ((x, leader_top, _, _),), ((left, top, width),) = boxes(chart, "leader"), boxes(chart, "in-subject")
    assert left <= x <= left + width
    assert leader_top - top == pytest.approx(17, abs=0.2)


@pytest.mark.parametrize("horizontal", [True, False])
@pytest.mark.parametrize("values", [(), (0, 0), (None,), (-0.2, -0.4)])
def test_bars_with_no_rows_zeros_gaps_or_only_negatives_stay_in_the_chart(values, horizontal):
    rows = tuple(sample.category("Row", sample.datum(value)) for value in values)
    chart = replace(sample.LIFT.exhibit, categories=rows, horizontal=horizontal, reference=None)
    drawn = boxes(chart, "bar")
    assert len(drawn) == sum(value is not None for value in values)
    assert all(left >= 0 and top >= 0 and left + width <= ROOM for left, top, width, _ in drawn)


def test_a_stack_with_a_part_too_thin_for_its_label_is_set_side_by_side():
    row = sample.category("Mixed", *map(sample.datum, (0.99, 0.01)))
    chart = sample.bars([row], sample.axis(0, 1, 4), series=[("Most", "subject"), ("Few", "muted")], stacked=True)
    assert len(boxes(chart, "value")) == 2
    assert len({left for left, *_ in boxes(chart, "bar")}) == 1
