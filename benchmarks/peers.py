"""reportgen beside its peers, as whole processes on the same splits: python -m benchmarks.peers PEERS_FOLDER

The folder holds `splits.py OUTDIR`, which writes NAME.train.csv and NAME.test.csv with the target `outcome`, and
`run PEER TRAIN TEST TARGET TASK OUTDIR`, which prints {"metric": ...} last. `run PEER` installs that peer.
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path
from statistics import fmean, geometric_mean
from tempfile import TemporaryDirectory

import pandas as pd
from sklearn.metrics import mean_absolute_error, roc_auc_score

from benchmarks.timing import REPORTGEN, machine, print_headings, print_row, timed

PEERS = ("skore", "autogluon", "mljar", "flaml")


def ours(train: Path, test: Path, binary: bool, out: Path, repeats: int) -> tuple[float, float]:
    command = [*REPORTGEN, "run", train, "--target", "outcome", "--set", f"data.test={test}", "--out", out]
    seconds = timed(command + ["--positive", 1] * binary, repeats).seconds
    score = roc_auc_score if binary else mean_absolute_error
    return score(pd.read_csv(test)["outcome"], pd.read_csv(out / "holdout.csv")["predicted"]), seconds


def theirs(runner: Path, peer: str, train: Path, test: Path, binary: bool, out: Path) -> tuple[float, float]:
    timing = timed([runner, peer, train, test, "outcome", "binary" if binary else "regression", out])
    return json.loads(timing.output.splitlines()[-1])["metric"], timing.seconds


def summarise(scores: pd.DataFrame, seconds: pd.DataFrame, binary: pd.Series) -> None:
    errors = scores[~binary]
    print_row("Mean AUC", *(f"{fmean(scores.loc[binary, tool]):.4f}" for tool in scores))
    print_row("Mean MAE ÷ best", *(f"{fmean(errors[tool] / errors.min(axis=1)):.3f}" for tool in scores))
    print()
    for rivals in (["skore", "autogluon"], ["mljar"]):
        if present := [peer for peer in rivals if peer in seconds]:
            ratio = geometric_mean(seconds["reportgen"] / seconds[present].min(axis=1))
            print(f"Time against the faster of {' and '.join(present)}, geometric mean: {ratio:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--peers", nargs="*", default=PEERS, choices=PEERS)
    parser.add_argument("--repeats", type=int, default=3, help="of each reportgen run")
    options = parser.parse_args()
    runner = options.folder.resolve() / "run"
    for peer in options.peers:
        subprocess.run([runner, peer], check=True)
    print(machine())
    print_headings("Table", "reportgen", *options.peers)
    results, binary = {}, {}
    with TemporaryDirectory() as scratch:
        subprocess.run([sys.executable, options.folder / "splits.py", scratch], check=True)
        for train in sorted(Path(scratch).glob("*.train.csv")):
            name = train.name.partition(".")[0]
            binary[name] = pd.read_csv(train)["outcome"].nunique() == 2
            task = (train, train.with_name(f"{name}.test.csv"), binary[name])
            results[name] = {"reportgen": ours(*task, Path(scratch, name, "reportgen"), options.repeats)}
            results[name] |= {peer: theirs(runner, peer, *task, Path(scratch, name, peer)) for peer in options.peers}
            print_row(name, *(f"{score:.4g}, {seconds:.1f} s" for score, seconds in results[name].values()))
    table = pd.DataFrame(results).T
    summarise(table.map(lambda pair: pair[0]), table.map(lambda pair: pair[1]), pd.Series(binary))


if __name__ == "__main__":
    main()
