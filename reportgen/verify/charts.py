"""Finds the numbers in a chart's data that are not what the run plotted."""

from collections.abc import Iterator, Sequence

from reportgen.render.reopen.charts import Plotted


def replotted(chart: Sequence[Plotted], written: Sequence[Sequence[Plotted]]) -> Iterator[str]:
    """Compares a chart with the written one that it is most like. A bar keeps its value when it is moved or renamed."""
    numbers = {(point.reference, point.position, _rough(point.value)) for point in chart}
    names = {(point.series, point.category) for point in chart}
    original = max(
        written,
        key=lambda points: sum(
            ((each.reference, each.position, _rough(each.value)) in numbers)
            + ((each.series, each.category) in names)
            - 1
            for each in points
        ),
        default=(),
    )
    by_position = {(point.reference, point.position): point for point in original}
    by_name = {(point.reference, point.category): point for point in original if point.category}
    for point in chart:
        right = by_position.get((point.reference, point.position))
        if right is None or right.category != point.category:
            right = by_name.get((point.reference, point.category), right)
        if right is None or _rough(right.value) != _rough(point.value):
            what = ", ".join(filter(None, (point.series, " ".join(point.category.split())))) or "a point"
            remedy = f"the right value is {right.value:.6g}" if right else "the run plotted no such point"
            yield f"the chart's data has {point.value:.6g} for {what}; {remedy}."


def _rough(value: float) -> str:
    """Other programs write a number back with other last digits."""
    return f"{value:.7g}"
