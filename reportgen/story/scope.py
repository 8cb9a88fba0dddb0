"""What a template can see, and filling a template with it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from operator import getitem
from types import SimpleNamespace
from typing import Any, TypeVar

from jinja2 import UndefinedError

from reportgen.config.schema import Config
from reportgen.data.names import mentions
from reportgen.errors import InputError
from reportgen.findings import Fact, Findings, Table, Unit
from reportgen.story.formats import Formats
from reportgen.story.jinja import evaluate, render
from reportgen.story.phrases import Phrases
from reportgen.story.printer import Printer
from reportgen.story.spec import Case, Item
from reportgen.story.text import Span, Text, printable
from reportgen.story.typed import typed_number
from reportgen.story.values import Names, Value, absent, is_known, require, unwrapped
from reportgen.yamlfile import place_of

AnItem = TypeVar("AnItem", bound=Item)


class Scope:
    def __init__(self, case: Case, printer: Printer, names: Mapping[str, Any]) -> None:
        self.case, self.printer = case, printer
        self._names = {**names, "w": Words("w", case.words, self)}

    def bound(self, **names: Any) -> Scope:
        return Scope(self.case, self.printer, self._names | names)

    def rendered(self, wording: str) -> str:
        return render(wording, self._names)

    def word(self, path: str, **names: Any) -> str:
        """The rendered word at a dotted path."""
        word: Any = reduce(getitem, path.split("."), self.case.words)
        return self.bound(**names).rendered(word)

    def text(self, wording: str, capital: bool = True) -> Text:
        rendered = self.rendered(wording)
        if number := typed_number(rendered, self.case.language, words=False):
            raise InputError(f"{place_of(wording)}'{number}' comes from no fact. Print a fact instead.")
        return self.printer.paragraph(rendered, capital)

    def holds(self, condition: str, default: bool = True) -> bool:
        return bool(evaluate(condition, self._names)) if condition else default

    def value(self, expression: str) -> Value:
        try:
            return require(evaluate(expression, self._names))
        except (TypeError, UndefinedError) as error:
            raise InputError(f"{place_of(expression)}{error}") from None

    def unit_of(self, expression: str) -> Unit | None:
        value = evaluate(expression, self._names)
        return value.fact.unit if isinstance(value, Value) else None

    def expand(self, items: Sequence[AnItem]) -> Iterator[tuple[AnItem, Scope]]:
        """Each item that applies, once for each row that it repeats over, with the scope to fill it in."""
        for item in items:
            for scope in self._repeats(item):
                if scope.holds(item.when):
                    yield item, scope

    def _repeats(self, item: Item) -> list[Scope]:
        if not item.each:
            return [self]
        rows = evaluate(item.each, self._names)
        if isinstance(rows, Value | Names | str | int | float):
            raise InputError(f"{place_of(item.each)}each needs a table.")
        rows = list(rows)
        return [self.bound(**{item.alias: row, "loop": self._loop(at, len(rows))}) for at, row in enumerate(rows)]

    def _loop(self, at: int, length: int) -> SimpleNamespace:
        index = Value("", Fact(at + 1, Unit.COUNT), self.printer)
        return SimpleNamespace(first=at == 0, last=at == length - 1, index0=at, index=index, length=length)


class Words:
    """The vocabulary. A word is filled in the scope that reads it, so it can speak of the current row."""

    def __init__(self, path: str, words: Mapping[str, Any], scope: Scope) -> None:
        self._path, self._words, self._scope = path, words, scope

    def __getitem__(self, key: Any) -> Any:
        name = unwrapped(key)
        name = str(name).lower() if isinstance(name, bool) else str(name)
        if name not in self._words:
            # A key that the templates do not know, such as the name of a team's own model, stands for itself.
            known = isinstance(key, Value) and is_known(key)
            return self._scope.printer.token(Span(printable(name))) if known else absent(f"{self._path}.{name}")
        word = self._words[name]
        if isinstance(word, Mapping):
            return Words(f"{self._path}.{name}", word, self._scope)
        return self._scope.rendered(word).strip()

    def __contains__(self, key: Any) -> bool:
        return str(unwrapped(key)) in self._words

    def __str__(self) -> str:
        raise TypeError(f"'{self._path}' is a group of words. Name one of: {', '.join(self._words)}.")


def open_scope(case: Case, findings: Findings, config: Config) -> Scope:
    """The scope that holds every fact of a run."""

    def finished(path: str, **names: Any) -> str:
        return printer.plain(scope.word(path, **names))

    def describe(name: str) -> str:
        table, _, column = name.rpartition(".")
        return scope.rendered(case.glossary[name] if name in case.glossary else case.glossary[table][column])

    _require_descriptions(case, findings)
    formats = Formats(config.locale, config.currency)
    phrases = Phrases(findings.columns.kinds, config.labels, case, formats, finished)
    printer = Printer(formats, phrases, case, lambda path, **names: scope.word(path, **names), describe)
    values: dict[str, Any] = {name: _rows(name, table, printer) for name, table in findings.tables.items()}
    facts = {**findings.facts, **_run_facts(findings, config, case), **_subject(findings, case)}
    values |= {name: Value(name, fact, printer) for name, fact in facts.items()}
    scope = Scope(case, printer, _nested(values))
    return scope


def _run_facts(findings: Findings, config: Config, case: Case) -> dict[str, Fact]:
    run = findings.run
    words = run.name.replace("_", " ").replace("-", " ").split()
    title = config.title or " ".join(word.capitalize() if word.islower() else word for word in words)
    if not config.title and (synthetic := findings.facts.get("data.synthetic")) and synthetic.value:
        title = f"{title} ({case.words['synthetic']})"
    return {
        "run.title": Fact(title, Unit.LABEL),
        "run.period": Fact(run.period, Unit.PERIOD),
        "run.id": Fact(run.id, Unit.LABEL),
        "run.verdict": Fact(findings.verdict, Unit.KEY),
    }


def _subject(findings: Findings, case: Case) -> dict[str, Fact]:
    """What a row is, where the id column says so: customer_id."""
    ids = [column for column, reason in findings.columns.set_aside.items() if reason == "id"]
    for one, many in case.language.subjects.items():
        if any(mentions(column, {one}) for column in ids):
            return {"run.person": Fact(str(one), Unit.LABEL), "run.people": Fact(str(many), Unit.LABEL)}
    return {}


def _rows(name: str, table: Table, printer: Printer) -> tuple[Names, ...]:
    return tuple(
        Names(name, {key: Value(f"{name}[{at}].{key}", cell, printer) for key, cell in row.items()})
        for at, row in enumerate(table)
    )


def _nested(values: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    groups: dict[str, dict[str, Any]] = {}
    for name, value in values.items():
        head, _, rest = name.partition(".")
        groups.setdefault(head, {})[rest] = value
    return {
        head: group[""] if "" in group else Names(prefix + head, _nested(group, f"{prefix}{head}."))
        for head, group in groups.items()
    }


def _require_descriptions(case: Case, findings: Findings) -> None:
    missing = [name for name in findings.facts if not isinstance(case.glossary.get(name), str)]
    for name, table in findings.tables.items():
        described = case.glossary.get(name)
        columns = dict.fromkeys(column for row in table for column in row)
        missing += [f"{name}.{each}" for each in columns if not isinstance(described, Mapping) or each not in described]
    if missing:
        raise InputError(f"The case '{case.name}' does not describe {', '.join(missing)}. Add them under facts.")
