"""The look that all formats share."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from reportgen.config.brand import Brand
from reportgen.resources import bundled
from reportgen.yamlfile import read_yaml


@dataclass(frozen=True)
class Theme:
    colours: Mapping[str, str]
    """Role to "#RRGGBB", for white pages. Every exhibit tone is a role."""
    font: str
    paper: str
    logo: Path | None
    confidentiality: str
    pptx: Path | None


def load_theme(brand: Brand) -> Theme:
    default = read_yaml(bundled("templates") / "theme" / "theme.yaml")
    return Theme(
        default["colours"], default["font"], default["paper"], brand.logo, brand.confidentiality or "", brand.pptx
    )
