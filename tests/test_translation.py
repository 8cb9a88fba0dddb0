"""With the templates and the data in other scripts, any Latin word left in a document came from Python."""

import re
from importlib import import_module

import openpyxl
import pandas as pd
import pytest

import reportgen
from reportgen import pipeline
from reportgen.render.reopen.deck import read_deck
from reportgen.render.reopen.web import read_html, read_pdf
from reportgen.story.jinja import SANDBOX
from reportgen.story.spec import Language, Spec, Wording
from reportgen.yamlfile import read_yaml
from tests.guides import ROOT
from tests.runs import load_case

LATIN = "abcdefghijklmnopqrstuvwxyz"
CYRILLIC = "абцдефгхийклмнопчрстувшжыз"
PSEUDO = str.maketrans(LATIN + LATIN.upper(), CYRILLIC + CYRILLIC.upper())
KEY_FOLLOWS = r"(?:[=!]= *|attribute=|\w\[|(?:attr| in )[(\[][^)\]]*|\{% (?:el)?if [^%]*)$"


def pseudo(wording):
    """Translates the text and the printed strings of a template, and none of its names or keys."""
    pieces = []
    for _, kind, text in SANDBOX.lex(wording):
        is_key = re.search(KEY_FOLLOWS, "".join(pieces))
        pieces.append(text.translate(PSEUDO) if kind == "data" or (kind == "string" and not is_key) else text)
    translated = Wording("".join(pieces))
    translated.file, translated.line = wording.file, wording.line
    return translated


def translated(part):
    if isinstance(part, Wording):
        return pseudo(part)
    if isinstance(part, Language):
        return part.model_copy(update={"names": tuple(name.translate(PSEUDO) for name in part.names)})
    if isinstance(part, Spec):
        fields = {name: value if name == "tone" else translated(value) for name, value in part}
        return type(part).model_construct(**fields)
    if isinstance(part, dict):
        return {key: translated(value) for key, value in part.items()}
    return tuple(map(translated, part)) if isinstance(part, tuple) else part


@pytest.mark.parametrize("name", ["churn", "default", "salary"])
def test_no_word_of_a_document_comes_from_python(name, tmp_path, monkeypatch):
    frame = import_module(f"reportgen.examples.{name}").generate(rows=1500)
    theirs = " ".join(map(str, [*frame, *pd.unique(frame.select_dtypes(exclude="number").to_numpy().ravel())]))
    monkeypatch.setattr(pipeline, "load_case", lambda *_: translated(load_case(name)))
    config = ROOT / "configs" / f"{name}.yaml"
    labels = {column: column.translate(PSEUDO) for column in frame}
    result = reportgen.run(frame, config=config, labels=labels, title="Образец", locale="ru_RU", out=tmp_path / "run")

    paths = result.paths
    sheets = [*read_deck(paths["deck.pptx"]), *read_html(paths["report.html"]), *read_pdf(paths["brief.pdf"])]
    said = [text for sheet in sheets for passage in sheet.passages for text in passage]
    said += [point.series for sheet in sheets for chart in sheet.charts for point in chart]
    said += [str(cell) for row in openpyxl.load_workbook(paths["actions.xlsx"]).active.values for cell in row if cell]
    # The user's own text stays as it is, as do the names of the list's columns, which programs read.
    theirs += f" {read_yaml(config)} {result.findings.run.id} {list(pd.read_csv(paths['actions.csv']))}"
    assert latin_words(" ".join(said)) - latin_words(theirs) == set()


def latin_words(text):
    return set(re.findall(r"[a-z]{2,}", text.lower()))
