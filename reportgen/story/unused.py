"""Finds what a team's case adds and nothing uses: a misspelt name, or a page that was never listed."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from typing import Any

from reportgen.errors import nearest
from reportgen.story.spec import Case
from reportgen.yamlfile import place_of

_REMEDIES = {
    "pages": "the page '{}' is in no story. List it under an argument's evidence, or a story's closing or appendix.",
    "chapters": "the chapter '{}' is in no story. List it under a story's closing or appendix.",
    "arguments": "the argument '{}' is in no story. List it among a story's arguments.",
    "words": "no template reads the word '{}'.",
}
_MISSPELT = 0.8
"""How like an inherited name a new one is, to be offered as what was meant."""


def unused(case: Case, declared: Mapping[str, Any], inherited: Mapping[str, Any]) -> Iterator[str]:
    """`declared` is the whole case as merged, and `inherited` its parents alone."""

    def added(section: str) -> list[str]:
        return [name for name in declared.get(section) or () if name not in (inherited.get(section) or ())]

    bases = {story.get("like") for story in declared["stories"].values() if isinstance(story, Mapping)}
    for name in added("stories"):
        if name not in (*case.verdicts, *bases, "all"):
            yield f"{place_of(name)}this case has no verdict '{name}'. {nearest(name, case.verdicts)}"
    used = _listed(case) | {"words": set(re.findall(r"\bw\.(\w+)", str(declared)))}
    for section, remedy in _REMEDIES.items():
        for name in (name for name in added(section) if name not in used[section]):
            close = get_close_matches(name, inherited.get(section) or (), n=1, cutoff=_MISSPELT)
            # A spare word does no harm, unless it was meant to replace another.
            if close or section != "words":
                yield place_of(name) + remedy.format(name) + "".join(f" Did you mean '{each}'?" for each in close)


def _listed(case: Case) -> dict[str, set[str]]:
    stories = case.stories.values()
    arguments = {name for story in stories for name in story.arguments}
    parts = {name for each in stories for name in (*each.closing, *each.appendix, *each.brief.front, *each.brief.back)}
    parts |= {page for argument in case.arguments.values() for page in argument.evidence}
    in_chapters = {page for chapter in case.chapters.values() for page in chapter.pages}
    return {"arguments": arguments, "chapters": parts, "pages": parts | in_chapters}
