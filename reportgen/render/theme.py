"""The look that all formats share."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from reportgen.errors import InputError
from reportgen.render.colours import TEXT_CONTRAST, WHITE, Shade
from reportgen.render.deck.design import Design
from reportgen.resources import bundled
from reportgen.yamlfile import read_yaml

if TYPE_CHECKING:  # The workers load this module, and have no use for pydantic.
    from reportgen.config.brand import Brand

OWN_LAYOUTS = Path("templates", "layout")
# Bars and lines are labelled directly, so the paler tones need only be seen.
_CONTRAST_ON_WHITE = {
    "ink": 10,
    "subject": TEXT_CONTRAST,
    "assumed": 5,
    "second": TEXT_CONTRAST,
    "third": 2,
    "muted": 1.5,
}


@dataclass(frozen=True)
class Theme:
    colours: Mapping[str, str]
    """Role to "#RRGGBB", for white pages. Every exhibit tone is a role."""
    font: str
    """For pages. It may be a company's, and missing from this machine."""
    paper: str
    logo: Path | None
    confidentiality: str
    pptx: Path | None
    deck_font: str
    """For the built-in master."""
    company_design: Design | None
    """How to use `pptx`."""


def load_theme(brand: Brand) -> Theme:
    """Refuses a template, logo or layout that cannot be used."""
    default = read_yaml(bundled("templates") / "theme" / "theme.yaml")
    colours, font, design = default["colours"], brand.font, None
    chosen = brand.colours.model_dump(exclude_none=True)
    if OWN_LAYOUTS.is_dir() and OWN_LAYOUTS.resolve() != (bundled("templates") / "layout").resolve():
        from reportgen.render.web.layout import check_own_layouts

        check_own_layouts()
    if brand.logo:
        from reportgen.render.deck.logo import read_logo

        read_logo(brand.logo)
    if brand.pptx:
        from reportgen.render.deck.company.survey import survey

        design, company_colours = survey(brand.pptx, brand, colours["assumed"])
        colours, font = colours | company_colours, design.exhibit.body_font.name
    elif brand.layouts.model_dump(exclude_none=True):
        raise InputError("brand.layouts names layouts of a company template. Give the template in brand.pptx.")
    else:
        colours = colours | _companions(chosen) | chosen
    return Theme(
        colours={
            role: Shade(rgb).readable(WHITE, _CONTRAST_ON_WHITE.get(role, 1)).rgb for role, rgb in colours.items()
        },
        font=font or str(default["font"]),
        paper=brand.paper or str(default["paper"]),
        logo=brand.logo,
        confidentiality=" ".join((brand.confidentiality or "").split()),
        pptx=brand.pptx,
        deck_font=font or str(default["deck_font"]),
        company_design=design,
    )


def _companions(chosen: Mapping[str, str]) -> dict[str, str]:
    """The colours that follow another unless they are set themselves."""
    tint = {"third": Shade(chosen["subject"]).faded(WHITE, 2.2).rgb} if "subject" in chosen else {}
    return tint | ({"second": chosen["ink"]} if "ink" in chosen else {})
