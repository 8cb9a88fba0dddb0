"""The pay audit on its own, with no models trained."""

from reportgen.analysis.pay.audit import analyse
from reportgen.analysis.study import Study
from reportgen.config.load import config_for
from reportgen.data.prepare import prepare
from reportgen.data.source import load_source
from reportgen.history import History
from tests.runs import load_case


def audited(data, target="annual_salary", **pay):
    config = config_for(data, {"data.target": target, **{f"pay.{key}": value for key, value in pay.items()}})
    source = load_source(config, data if hasattr(data, "columns") else None)
    dataset = prepare(source, config, "numeric", load_case("salary").protected)
    return analyse(Study(config, dataset, None, History()))


def cells(rows, *columns):
    values = [tuple(row[column].value for column in columns) for row in rows]
    return values if len(columns) > 1 else [value for (value,) in values]
