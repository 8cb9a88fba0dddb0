"""From a source to a Dataset."""

from collections.abc import Collection
from datetime import date

import numpy as np
import pandas as pd

from reportgen.config.schema import Config
from reportgen.data.dataset import Dataset, Population, Rows, Task
from reportgen.data.names import find_column, folded, words
from reportgen.data.source import Source
from reportgen.findings import NO, YES, Columns, Fact, Kind, Unit


def prepare(source: Source, config: Config, task: Task, protected: Collection[str]) -> Dataset:
    frame, target, data = source.frame, source.target, config.data
    frame = frame[frame[target].notna()].reset_index(drop=True)
    id_ = data.id or next((name for name in frame if words(name)[-1] in ("id", "rownames")), None)
    ids = frame[id_].astype(str) if id_ else pd.Series(frame.index + 1, name="row").astype(str)
    names = {"gender": "sex", "sex": "sex", "age": "age"}
    traits = {name: names[folded(name)] for name in frame if folded(name) in names}
    aside = {name: "protected" for name, trait in traits.items() if trait in protected and name not in data.include}
    aside |= {find_column(name, list(frame), "data.exclude"): "excluded" for name in data.exclude}
    aside |= {id_: "id"} if id_ else {}
    typed, kinds = {}, {}
    for name, values in frame.drop(columns=target).items():
        if set(values.dropna().unique()) in ({0, 1}, {"Yes", "No"}):
            flags = values.map({0: NO, 1: YES, "No": NO, "Yes": YES})
            typed[name], kinds[name] = flags.astype(pd.CategoricalDtype([NO, YES])), Kind.FLAG
        elif pd.api.types.is_numeric_dtype(values):
            whole = (values.dropna() % 1 == 0).all()
            typed[name], kinds[name] = values.astype(float), Kind.INTEGER if whole else Kind.NUMBER
        else:
            typed[name], kinds[name] = values.astype(str).str.strip().astype("category"), Kind.CATEGORY
            if values.nunique() > 100:
                aside.setdefault(name, "text")
    whole = pd.DataFrame(typed)
    rows = Rows(
        whole.drop(columns=list(aside)), whole[list(aside)], frame[list(config.contacts.carry)].astype(str), ids
    )
    values = frame[target]
    positive = data.positive or ("1", "1.0", "Yes", "True")
    outcome = (values.astype(str).isin(positive) if task == "binary" else values).to_numpy(float)
    stayed = np.flatnonzero(outcome == 0) if task == "binary" else np.arange(len(outcome))
    return Dataset(
        task,
        target,
        Unit.SHARE if task == "binary" else Unit.MONEY,
        rows,
        outcome,
        pd.factorize(ids)[0],
        Population(rows.take(stayed), "stayed", stayed),
        Columns(tuple(rows.features), aside, kinds),
        config.period or f"{date.today():%Y-%m}",
        id_ is not None,
        traits=traits,
        facts={"data.synthetic": Fact(bool(data.example and not data.path), Unit.FLAG)},
        summary=source.summary,
    )
