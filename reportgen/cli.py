"""The command line. Each command imports what it needs, so that help and early errors come at once."""

import io
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

import reportgen
from reportgen.errors import ReportgenError
from reportgen.garbage import seldom_collected

if TYPE_CHECKING:
    from reportgen.result import Result

app = typer.Typer(
    help=reportgen.__doc__,
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)

Target = Annotated[str | None, typer.Option(metavar="COL", help="The column to predict.")]
Settings = Annotated[
    list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Any config key, dotted. Repeatable.")
]
RunFolder = Annotated[Path, typer.Argument(metavar="RUN_DIR", help="The folder of an earlier run.")]


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"reportgen {version('reportgen')}")
        raise typer.Exit


@app.callback()
def options(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    pass


@app.command()
def run(
    source: Annotated[Path, typer.Argument(metavar="CONFIG_OR_DATA", help="A YAML config, or a table.")],
    target: Target = None,
    case: Annotated[str | None, typer.Option(metavar="NAME", help="churn, default, salary or your own.")] = None,
    positive: Annotated[list[str] | None, typer.Option(metavar="VALUE", help="The event's value. Repeatable.")] = None,
    id: Annotated[str | None, typer.Option(metavar="COL", help="The id column. Detected by default.")] = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="By default outputs/<name>/<period>/.")] = None,
    period: Annotated[str | None, typer.Option(metavar="YYYY-MM", help="The month that the run is for.")] = None,
    settings: Settings = None,
) -> None:
    """Compare models on a table and write the deck, the brief, the report and the list."""
    from reportgen.config.load import parse_flags

    overrides = parse_flags(settings or [])
    _conclude(
        reportgen.run(
            source,
            target=target,
            positive=positive or None,
            id=id,
            out=out,
            set=overrides,
            progress=print,
            case=case,
            period=period,
        )
    )


@app.command()
def init(
    data: Annotated[Path, typer.Argument(metavar="DATA", help="The table.")],
    target: Target = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Where to write the config.")] = None,
) -> None:
    """Write a commented config for a table."""
    from reportgen.starter import write_starter

    path = write_starter(data, target, out)
    print(f"Wrote {path}. Look it over, then: reportgen run {path}")


@app.command()
def render(folder: RunFolder, settings: Settings = None) -> None:
    """Write a run's documents again, with today's wording and theme and without training."""
    from reportgen.config.load import parse_flags
    from reportgen.retell import render_again

    _conclude(render_again(folder, parse_flags(settings or []), print))


@app.command()
def verify(
    folder: RunFolder,
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]", help="One document, wherever it is kept.")] = None,
) -> None:
    """Check each number in a run's documents against its facts."""
    from reportgen.verify.check import verify

    audit = verify(folder, file)
    for line in (*audit.faults, *audit.remarks):
        print(line)
    if audit.faults:
        raise typer.Exit(1)
    for name, numbers in audit.checked.items():
        print(f"{name}: all {numbers:,} numbers agree with the facts.")


@app.command()
def facts(folder: RunFolder) -> None:
    """List what a template can say about a run."""
    from reportgen.retell import list_facts

    print("\n".join(list_facts(folder)))


@app.command("new-case")
def new_case(
    name: Annotated[str, typer.Argument(metavar="NAME", help="What --case will call it.")],
    parent: Annotated[str, typer.Option("--from", metavar="CASE", help="The case to extend.")] = "churn",
) -> None:
    """Start your own case in ./templates/."""
    from reportgen.new_case import write_case

    print(f"Wrote {write_case(name, parent)}. Edit it, then run with --case {name}.")


@app.command()
def schema() -> None:
    """Print the JSON Schema of configs, for completion in an editor."""
    import json

    from reportgen.config.schema import Config

    print(json.dumps(Config.model_json_schema(), indent=2))


@app.command()
def demo(
    case: Annotated[str, typer.Argument(metavar="[CASE]", help="churn, default, salary or monthly.")] = "churn",
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="By default under outputs/.")] = None,
) -> None:
    """Run a bundled example on synthetic data."""
    from reportgen.demo import play

    _conclude(play(case, out, print))


def _conclude(result: "Result") -> None:
    print(f"\n{result.key_message}\n")
    for path in result.paths.values():
        print(f"  {path}")
    for message in result.problems:
        print(f"\n{message}", file=sys.stderr)
    if result.problems:
        raise typer.Exit(1)


def main() -> None:
    # Idle BLAS threads spin on the cores that the run's own pool and the document workers need.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace", line_buffering=True)
    with seldom_collected():
        try:
            app()
        except ReportgenError as error:
            print(f"Error: {error}", file=sys.stderr)
            _leave(error.exit_code)
        except SystemExit as done:
            _leave(done.code if isinstance(done.code, int) else 1)


def _leave(code: int) -> NoReturn:
    """Every file is closed by now, and taking the libraries apart one by one would only keep the user waiting."""
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError):
            stream.flush()
    os._exit(code)
