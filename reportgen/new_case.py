"""Starts a team's own case."""

from __future__ import annotations

import re
from pathlib import Path
from string import Template

import yaml

from reportgen.cases import case_names, load_case
from reportgen.errors import InputError, OutputError
from reportgen.resources import bundled
from reportgen.story.spec import Case

LONGEST_NOUN = 40


def write_case(name: str, parent: str) -> Path:
    if not re.fullmatch(r"\w[\w-]*", name):
        raise InputError(f"'{name}' cannot name a case. Use letters, digits, - and _.")
    path = Path("templates", name, "case.yaml")
    if name in case_names() or path.parent.exists():
        raise InputError(f"There is already a case or a folder called '{name}'. Choose another name.")
    case = load_case(parent)
    starter = Template((bundled("templates") / "new-case.yaml").read_text(encoding="utf-8"))
    text = starter.substitute(parent=parent, nouns=_nouns(case), verdict=case.verdicts[0])
    try:
        path.parent.mkdir(parents=True)
        path.write_text(text, encoding="utf-8")
    except OSError as error:
        raise OutputError(
            f"Could not write {path} ({error.strerror}). Run this in a folder you can write to."
        ) from None
    return path


def _nouns(case: Case) -> str:
    """The parent's short words, commented out so that those left alone follow later releases."""
    short = (name for name, word in case.words.items() if isinstance(word, str) and len(word) <= LONGEST_NOUN)
    nouns = {str(name): word for name in short if "{" not in (word := str(case.words[name]).strip())}
    lines = yaml.safe_dump(nouns, sort_keys=False, allow_unicode=True, width=200).splitlines()
    return "\n".join(f"  # {line}" for line in lines)
