"""Builds the pyramid for a run's verdict, and shares its pages among the deck, the brief and the report."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

from reportgen.config.schema import Config
from reportgen.errors import InputError
from reportgen.findings import Findings
from reportgen.rules import Condition
from reportgen.story.behind import table_behind
from reportgen.story.exhibits import Figure, Figures
from reportgen.story.model import BLANK, Brief, Chapter, Deck, Page, Report, Story
from reportgen.story.notes import annotated, timed
from reportgen.story.printer import capitalised
from reportgen.story.scope import open_scope
from reportgen.story.shapes import cells_for, exhibit_for, figure_for, figures_for
from reportgen.story.spec import Case, CategoriesSpec, PageSpec
from reportgen.story.text import Span, Text
from reportgen.yamlfile import place_of

MOST_SLIDES = 10


@dataclass(frozen=True)
class ListWording:
    """The words of the lists that go to the team."""

    reason: Callable[[Condition], str]
    words: Mapping[str, str]


class Teller:
    def __init__(self, case: Case, findings: Findings, config: Config) -> None:
        if findings.verdict not in case.stories:
            raise InputError(f"The case '{case.name}' has no story for '{findings.verdict}'. Add it to its verdicts.")
        self._case, self._findings, self._config = case, findings, config
        self._plot = case.stories[findings.verdict]
        self._scope = open_scope(case, findings, config)
        self._page = cache(self._listed_page)

    def story(self) -> Story:
        plot, say = self._plot, self._scope.text
        arguments = tuple(figure_for(self._case.arguments[name], self._scope) for name in plot.arguments)
        told: set[str] = set()
        evidence = [self._evidence(at, figure, told) for at, figure in enumerate(arguments)]
        closing = self._chapters(plot.closing, self._word("closing_title"), told)
        appendix = self._chapters(plot.appendix, self._word("more_evidence"), told)
        cover = replace(self._fill("cover", plot.cover), source=BLANK)
        summary = Page(
            "summary",
            say(plot.key_message),
            say(plot.kicker),
            exhibit=Figures(arguments),
            banner=say(plot.banner),
            source=self._word("source"),
            notes=tuple(filter(None, (say(plot.talk),))),
        )
        cover, deck = self._deck(cover, summary, evidence, closing, appendix)
        return Story(
            run_id=self._findings.run.id,
            language=self._config.locale.replace("_", "-"),
            cover=cover,
            key_message=summary.title,
            decision=say(plot.decision),
            arguments=arguments,
            banner=summary.banner,
            footer=self._word("footer"),
            stamp=self._word("stamp"),
            deck=deck,
            brief=Brief(say(plot.brief.kicker), self._briefly(plot.brief.front), self._briefly(plot.brief.back)),
            report=Report((*evidence, *closing), tuple(appendix)),
            words=self._plain_words("furniture"),
        )

    def list_wording(self) -> ListWording:
        def reason(condition: Condition) -> str:
            return capitalised(self._scope.printer.phrases.condition(condition))

        return ListWording(cache(reason), self._plain_words("workbook"))

    def _evidence(self, at: int, argument: Figure, told: set[str]) -> Chapter:
        name = self._plot.arguments[at]
        kicker = Text((Span(f"{at + 1} · "), *argument.headline.spans))
        pages = self._pages(self._case.arguments[name].evidence, kicker, told)
        if not pages:
            raise InputError(f"{place_of(name)}none of the evidence for '{name}' applies to this run. Add a page.")
        return Chapter(name, argument.headline, argument.text, pages)

    def _chapters(self, names: Sequence[str], loose_title: Text, told: set[str]) -> list[Chapter]:
        """Pages that are listed outside any chapter gather in one."""
        chapters: list[Chapter] = []
        for name in names:
            declared = self._case.chapters.get(name)
            title = self._scope.text(declared.title) if declared else loose_title
            pages = self._pages([name], title, told)
            if pages and not declared and chapters and chapters[-1].title == title:
                chapters[-1] = replace(chapters[-1], pages=chapters[-1].pages + pages)
            elif pages:
                chapters.append(Chapter(name, title, self._scope.text(declared.intro) if declared else BLANK, pages))
        return chapters

    def _pages(self, names: Sequence[str], kicker: Text, told: set[str]) -> tuple[Page, ...]:
        """The pages that apply and have not been shown yet. A chapter's name stands for its pages."""
        pages = []
        for name in names:
            for page_id in self._case.chapters[name].pages if name in self._case.chapters else (name,):
                if page_id not in told and (page := self._page(page_id)):
                    told.add(page_id)
                    pages.append(replace(page, kicker=page.kicker or kicker))
        return tuple(pages)

    def _listed_page(self, page_id: str) -> Page | None:
        declared = self._case.pages[page_id]
        if not self._scope.holds(declared.when):
            return None
        page = self._fill(str(page_id), declared)
        return page if page.exhibit or page.body else None

    def _fill(self, page_id: str, declared: PageSpec) -> Page:
        scope, say = self._scope, self._scope.text
        title, subtitle = say(declared.title), say(declared.subtitle)
        exhibit = exhibit_for(declared.exhibit, scope) if declared.exhibit else None
        heading = say(declared.exhibit.heading) if isinstance(declared.exhibit, CategoriesSpec) else BLANK
        return Page(
            id=page_id,
            title=title,
            kicker=say(declared.kicker),
            subtitle=subtitle,
            exhibit=exhibit,
            callouts=figures_for(declared.callouts, scope),
            banner=say(declared.banner),
            reading=say(declared.reading),
            body=tuple(cell.text for cell in cells_for(declared.body, scope) if cell.text),
            source=say(declared.source) or self._word("source"),
            alt=say(declared.alt) or (Text((*subtitle.spans, Span(". "), *title.spans)) if subtitle else title),
            data=table_behind(exhibit, heading or self._word("label_heading"), self._word("value_heading")),
            notes=tuple(filter(None, (say(declared.talk),))),
        )

    def _briefly(self, names: Sequence[str]) -> tuple[Page, ...]:
        pages = []
        for page in self._pages(names, BLANK, set()):
            declared = self._case.pages[page.id]
            page = replace(page, title=self._scope.text(declared.brief_title) or page.title, notes=(), data=None)
            paragraph = self._scope.text(declared.brief_text)
            pages.append(replace(page, exhibit=None, subtitle=BLANK, body=(paragraph,)) if paragraph else page)
        return tuple(pages)

    def _deck(
        self, cover: Page, summary: Page, evidence: list[Chapter], closing: list[Chapter], appendix: list[Chapter]
    ) -> tuple[Page, Deck]:
        def placed(chapter: Chapter, *places: str) -> list[Page]:
            return [page for page in chapter.pages if self._case.pages[page.id].place in places]

        # An argument is never left without a slide, wherever its evidence asks to go.
        parts = [placed(chapter, "talk") or [chapter.pages[0]] for chapter in evidence]
        parts += [placed(chapter, "talk") for chapter in closing]
        while sum(map(len, parts)) > MOST_SLIDES - 2:
            spare = [part for part in parts[: len(evidence)] if len(part) > 1] or [max(parts, key=len)]
            max(spare, key=len).pop()
        talk = [page for part in parts for page in part]
        spoken = {page.id for page in talk}
        rest = [page for each in (*evidence, *closing, *appendix) for page in placed(each, "talk", "appendix")]
        cover, *slides = (annotated(page, self._scope) for page in timed([cover, summary, *talk], self._scope))
        backup = tuple(annotated(page, self._scope) for page in rest if page.id not in spoken)
        divider = Page("appendix", self._word("appendix_title"), subtitle=self._word("appendix_subtitle"))
        return cover, Deck(tuple(slides), divider, backup)

    def _word(self, name: str) -> Text:
        return self._scope.text(self._case.words[name])

    def _plain_words(self, group: str) -> dict[str, str]:
        return {str(name): str(self._scope.text(word)) for name, word in self._case.words.get(group, {}).items()}
