import textwrap
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from matplotlib.path import Path
from matplotlib.transforms import Bbox

from reportgen.render.geometry import Box, column_widths
from reportgen.render.labels import named_at_ends, place, spread, wrap

quick = settings(max_examples=60, derandomize=True, deadline=None)
spots = st.tuples(st.integers(-20, 40), st.integers(-20, 40))
FRAME = Box(0, 0, 200, 100)


@quick
@given(spots, spots)
def test_crossing_agrees_with_matplotlib(start, end):
    expected = Path([start, end]).intersects_bbox(Bbox.from_bounds(0.31, 0.17, 20, 10), filled=False)
    assert Box(0.31, 0.17, 20, 10).crossed_by(start, end) == expected


def test_a_label_keeps_off_a_falling_line_another_label_and_the_edge():
    falling = [[(0, 0), (200, 100)]]
    assert place((100, 50), (40, 10), FRAME, falling, [], [4])[0] == (1, -1)
    assert place((100, 50), (40, 10), FRAME, falling, [Box(100, 30, 60, 20)], [4])[0] == (-1, 1)
    assert place((0, 0), (40, 10), FRAME, [], [], [4])[0] == (1, 1)


def test_labels_that_want_one_place_share_it_and_a_distant_one_stays():
    assert spread([50, 10, 50], [10, 10, 10], 0, 100) == [45, 10, 55]


@quick
@given(st.lists(st.tuples(st.integers(0, 100), st.integers(5, 20)), min_size=1, max_size=5))
def test_spread_labels_keep_their_order_their_distance_and_their_bounds(labels):
    centres, heights = zip(*sorted(labels), strict=True)
    spans = [(c - h / 2, c + h / 2) for c, h in zip(spread(centres, heights, 0, 100), heights, strict=True)]
    assert all(above[1] <= below[0] + 1e-9 for above, below in pairwise([(0, 0), *spans, (100, 100)]))


@quick
@given(st.lists(st.text("ab", min_size=1, max_size=8), min_size=1), st.integers(8, 30))
def test_wrapping_agrees_with_textwrap_for_letters_of_one_width(parts, room):
    text = " ".join(parts)
    assert wrap(text, room, lambda piece, _: len(piece)) == textwrap.wrap(text, room)


@pytest.mark.parametrize(("text", "lines"), [("東京都の法人", ["東京都の", "法人"]), ("a bcdefg", ["a", "bcde", "fg"])])
def test_japanese_and_overlong_words_break_anywhere(text, lines):
    assert wrap(text, 4, lambda piece, _: len(piece)) == lines


def test_lines_that_end_together_are_named_along_their_way_unless_there_are_many():
    together = [[(0, start), (100, 50)] for start in (90, 10)]
    apart, short = [(0, 0), (100, 0)], [(0, 70), (60, 70)]
    assert named_at_ends([*together, apart], 100, wordy=False) == [2]
    assert named_at_ends([*together, apart], 100, wordy=True) == [2, 1, 0]
    assert named_at_ends([*together, apart, short], 100, wordy=False) == [2, 1, 0]


def test_only_the_widest_columns_give_way_and_spare_room_is_shared_evenly():
    assert column_widths([10, 10, 30], [20, 200, 100], 120) == pytest.approx([20, 50, 50], abs=0.02)
    assert column_widths([10, 10, 70], [20, 200, 100], 120) == pytest.approx([20, 30, 70], abs=0.02)
    assert column_widths([10, 10], [20, 60], 100) == [30, 70]
