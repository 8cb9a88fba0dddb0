"""Chooses the layouts of a company's template by their placeholders, whatever they are called."""

from __future__ import annotations

from itertools import product
from pathlib import Path
from typing import Any

from lxml.etree import XMLSyntaxError

from reportgen.config.brand import Brand
from reportgen.errors import InputError, nearest
from reportgen.render.colours import WHITE
from reportgen.render.deck.company.candidate import Candidate, is_roomy
from reportgen.render.deck.company.file import open_template
from reportgen.render.deck.company.palette import brand_shades, palette_on
from reportgen.render.deck.company.placeholders import is_from_libreoffice
from reportgen.render.deck.company.slots import Fitter
from reportgen.render.deck.design import EMU_PER_POINT, Design, Font
from reportgen.render.geometry import Box

_SMALLEST_SLIDE = Box(0, 0, 720, 540)

_MOST_SKETCHED = 12


def survey(path: Path, brand: Brand, amber: str) -> tuple[Design, dict[str, str]]:
    """The template's design, and its colours for white pages."""
    deck = open_template(path)
    try:
        return _survey(deck, path, brand, amber)
    except (KeyError, ValueError, XMLSyntaxError) as error:
        raise InputError(
            f"brand.pptx: a master or layout of {path} is damaged ({error}). Open it in PowerPoint and save it again."
        ) from None


def _survey(deck: Any, path: Path, brand: Brand, amber: str) -> tuple[Design, dict[str, str]]:
    if not deck.slide_width or not deck.slide_height:
        raise InputError(f"brand.pptx: {path} has no slide size. Set one in PowerPoint, under Design.")
    width, height = deck.slide_width / EMU_PER_POINT, deck.slide_height / EMU_PER_POINT
    scale = min(width / _SMALLEST_SLIDE.width, height / _SMALLEST_SLIDE.height)
    masters, slide = list(deck.slide_masters), Box(0, 0, width / scale, height / scale)
    candidates = [
        Candidate(layout, (master_index, index), len(masters) > 1, slide, scale)
        for master_index, master in enumerate(masters)
        for index, layout in enumerate(master.slide_layouts)
    ]
    titled = [candidate for candidate in candidates if candidate.has_title]
    if not titled:
        raise InputError(f"brand.pptx: no layout of {path} has a title placeholder. Add one in View > Slide Master.")
    content = _named(brand.layouts.content, "content", candidates) or _content(titled)
    if not is_roomy(content.room):
        raise InputError(
            f"brand.pptx: {path} lacks a layout with room for a chart under its title; on '{content.name}', "
            f"{content.room.area / slide.area:.0%} of the slide is left. Add a Title and Content layout in "
            "View > Slide Master, or name a roomier one in brand.layouts.content."
        )
    cover = _named(brand.layouts.cover, "cover", candidates) or _cover(titled)
    section = _named(brand.layouts.section, "section", candidates) or _section(titled, content) or cover

    is_export = is_from_libreoffice(masters[0].element)
    artwork = (content.ground.main_colour() or cover.ground.main_colour()) if is_export else None
    shades = brand_shades(content.scheme, artwork, amber, brand.colours.model_dump(exclude_none=True))
    own_font = content.contents[0].font if content.contents else content.scheme.font("+mn-lt")
    font = Font(brand.font, brand.font) if brand.font else own_font

    def fitter(candidate: Candidate) -> Fitter:
        return Fitter(candidate, shades, font, own_font=not brand.font)

    exhibit, with_logo = fitter(content).content(brand.logo is not None), brand.logo is not None
    design = Design(scale, fitter(cover).opening(with_logo), fitter(section).opening(False), exhibit, exhibit, exhibit)
    on_white = palette_on(WHITE, shades, exhibit.colours["ink"], content.scheme)
    return design, {role: shade.rgb for role, shade in on_white.items()}


def _named(name: str | None, key: str, candidates: list[Candidate]) -> Candidate | None:
    if name is None:
        return None
    found = next((each for each in candidates if each.name.strip().casefold() == name.strip().casefold()), None)
    if found is None:
        choices = nearest(name, [each.name for each in candidates if each.has_title])
        raise InputError(f"brand.layouts.{key}: the template has no layout '{name}'. {choices}")
    if not found.has_title:
        raise InputError(f"brand.layouts.{key}: the layout '{name}' has no title placeholder. Name one that has.")
    return found


def _content(titled: list[Candidate]) -> Candidate:
    """One content placeholder is best, then none, then several. Among equals, the roomiest and calmest wins."""

    def rank(candidate: Candidate) -> int:
        kinds = [field.kind for field in candidate.contents]
        if candidate.is_cover or candidate.type == "secHead" or candidate.field("pic"):
            return 3
        return 0 if kinds in (["obj"], ["body"]) else 2 if kinds else 1

    tiers = [[each for each in titled if rank(each) == tier][:_MOST_SKETCHED] for tier in range(4)]
    for needs_panel, tier in [*product((False, True), tiers[:3]), (False, tiers[3]), (True, tiers[3])]:
        roomy = [each for each in tier if is_roomy(each.room) and each.needs_panel == needs_panel]
        if merits := {each: each.room.area * each.ground.calm(each.room) for each in roomy}:
            return next(each for each in roomy if merits[each] >= 0.9 * max(merits.values()))
    return next(tier[0] for tier in tiers if tier)


def _cover(titled: list[Candidate]) -> Candidate:
    """A picture placeholder would leave a hole, so a layout without one comes first."""
    return max(titled, key=lambda each: (each.is_cover, bool(each.field("subTitle")), not each.field("pic")))


def _section(titled: list[Candidate], content: Candidate) -> Candidate | None:
    """Marked as a section header, or else with a title well down the slide and nothing large beside it."""
    own = [each for each in titled if each.position[0] == content.position[0] and not each.field("pic")]
    unmarked = (
        each
        for each in own
        if not each.is_cover and each.title.box.centre[1] > each.slide.height / 3 and len(each.contents) < 2
    )
    return next((each for each in own if each.type == "secHead"), None) or next(unmarked, None)
