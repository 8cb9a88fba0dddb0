"""How time and memory grow with the table, on synthetic data: python -m benchmarks.scale [NAME ...]"""

import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from benchmarks.timing import REPORTGEN, Timing, machine, print_headings, print_row, timed
from reportgen.examples import churn, default, salary
from reportgen.resources import bundled

MONEY = "assumptions={save_rate: 30%, customer_value: 400, contact_cost: 12}"
MILLION = 1_000_000


def customers(rows: int, columns: int = 15, seed: int = 11) -> pd.DataFrame:
    """The churn example, filled up with columns of noise."""
    frame, rng = churn.generate(rows, seed), np.random.default_rng(seed)
    noise = {f"reading_{at}": rng.gamma(2, 10, rows).round(1) for at in range(columns - frame.shape[1])}
    return pd.concat([frame, pd.DataFrame(noise)], axis=1).assign(customer_id=np.arange(rows) + seed * 10**7)


def as_csv(frame: pd.DataFrame, folder: Path) -> Path:
    frame.to_csv(folder / "table.csv", index=False)
    return folder / "table.csv"


def as_parquet(millions: int, folder: Path) -> Path:
    parts = (pa.Table.from_pandas(customers(MILLION, seed=20 + part)) for part in range(millions))
    pq.write_table(pa.concat_tables(parts), folder / "table.parquet")
    return folder / "table.parquet"


def run_churn(data: Path, repeats: int = 1, *flags: str) -> Timing:
    command = [*REPORTGEN, "run", data, "--target", "churned", "--set", MONEY, "--out", data.parent / "run", *flags]
    return timed(command, repeats, memory=True)


def run_case(name: str, data: Path, repeats: int = 1) -> Timing:
    config = bundled("configs") / f"{name}.yaml"
    command = [*REPORTGEN, "run", config, "--set", f"data.path={data}", "--out", data.parent / "run"]
    return timed(command, repeats, memory=True)


def run_api(data: Path, repeats: int = 1) -> Timing:
    call = "reportgen.run(pandas.read_csv(sys.argv[1]), target='churned', out=sys.argv[2])"
    command = [sys.executable, "-c", f"import sys, pandas, reportgen; {call}", data, data.parent / "run"]
    return timed(command, repeats, memory=True)


def render(folder: Path) -> Timing:
    run_churn(as_csv(customers(5000), folder))
    return timed([*REPORTGEN, "render", folder / "run"], 5, memory=True)


RUNS: dict[str, Callable[[Path], Timing]] = {
    "small": lambda folder: run_churn(as_csv(customers(5000), folder), 5),
    "small-api": lambda folder: run_api(as_csv(customers(5000), folder), 3),
    "small-default": lambda folder: run_case("default", as_csv(default.generate(5000), folder), 3),
    "small-salary": lambda folder: run_case("salary", as_csv(salary.generate(5000), folder), 3),
    "small-thorough": lambda folder: run_churn(as_csv(customers(5000), folder), 1, "--set", "effort=thorough"),
    "render": render,
    "help": lambda _: timed([*REPORTGEN, "--help"], 9),
    "config-error": lambda _: timed([*REPORTGEN, "run", "table.csv", "--set", "sede=1"], 9, exit_code=2),
    "wide": lambda folder: run_churn(as_csv(customers(20_000, 300), folder)),
    "million": lambda folder: run_churn(as_csv(customers(MILLION), folder)),
    "million-api": lambda folder: run_api(as_csv(customers(MILLION), folder)),
    "million-default": lambda folder: run_case("default", as_csv(default.generate(MILLION), folder)),
    "million-salary": lambda folder: run_case("salary", as_csv(salary.generate(MILLION), folder)),
    "ten-million": lambda folder: run_churn(as_parquet(10, folder)),
}


def main() -> None:
    print(machine())
    print_headings("Run", "Seconds", "× small", "Peak GB")
    timings: dict[str, Timing] = {}
    for name in dict.fromkeys(["small", *(sys.argv[1:] or RUNS)]):
        with TemporaryDirectory() as scratch:
            timing = timings[name] = RUNS[name](Path(scratch))
        peak = f"{timing.gigabytes:.1f}" if timing.gigabytes else ""
        print_row(name, f"{timing.seconds:.2f}", f"{timing.seconds / timings['small'].seconds:.2f}", peak)


if __name__ == "__main__":
    main()
