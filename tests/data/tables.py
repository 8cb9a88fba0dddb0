"""Small tables with a known truth, and the data stage run on them."""

import numpy as np
import pandas as pd

from reportgen.config.load import load_config
from reportgen.data.prepare import prepare
from reportgen.data.source import load_source

AS_OF = pd.Timestamp("2026-09-30")


def customers(rows=200, seed=0, **more):
    random = np.random.default_rng(seed)
    return pd.DataFrame(
        {
            "customer_id": [f"{number:05}" for number in random.permutation(rows * 3)[:rows]],
            "region": random.choice(["North", "Süd", "East Coast"], rows),
            "tickets": random.poisson(2, rows),
            "balance": random.normal(1500, 2000, rows).round(2),
            "churned": (random.random(rows) < 0.3).astype(int),
        }
    ).assign(**more)


def days_ago(days):
    return AS_OF - pd.to_timedelta(np.asarray(days), "D")


def prepared(table, target="churned", task=None, protected=(), settings=None, **data):
    """`table` is a DataFrame, a path or None. Keywords are settings under `data`."""
    frame = table if isinstance(table, pd.DataFrame) else None
    data = {"target": target, "path": None if frame is not None else table} | data
    config = load_config(None, {f"data.{key}": value for key, value in data.items()} | (settings or {}))
    source = load_source(config, frame)
    return prepare(source, config, task or source.task, protected)


def saved(folder, content, name="export.csv"):
    if isinstance(content, pd.DataFrame):
        content = content.to_csv(index=False)
    (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder / name


def log(dataset):
    """Rows by issue, or by issue and column."""
    return {
        (row["issue"].value, row["column"].value) if row["column"].value else row["issue"].value: row["rows"].value
        for row in dataset.tables["data.cleaning"]
    }


def column_of(values, name="x", **data):
    """The dataset of a table in which a column repeats these values."""
    rows = len(values) * -(-120 // len(values))
    return prepared(customers(rows, **{name: list(values) * (rows // len(values))}), include=[name], **data)


def read_as(values, name="x", **data):
    read = column_of(values, name, **data).labelled.column(name)[: len(values)]
    return [None if pd.isna(value) else value for value in read]


def assert_same(dataset, frame):
    """The dataset holds exactly the table that `customers` made."""
    assert dataset.labelled.ids.tolist() == frame.customer_id.tolist()
    assert dataset.outcome.tolist() == frame.churned.tolist()
    assert dataset.columns.used == ("region", "tickets", "balance")
    for name in dataset.columns.used:
        assert dataset.labelled.column(name).tolist() == frame[name].tolist()
