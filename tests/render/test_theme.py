import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from reportgen.config.brand import Brand
from reportgen.errors import InputError
from reportgen.render.colours import contrast
from reportgen.render.theme import load_theme
from tests.render.decks import picture


def wcag_contrast(*colours):
    def luminance(colour):
        linear = [c / 3294.6 if c <= 10 else ((c + 14.025) / 269.025) ** 2.4 for c in bytes.fromhex(colour[1:])]
        return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    return (max(map(luminance, colours)) + 0.05) / (min(map(luminance, colours)) + 0.05)


def test_contrast_matches_the_published_ratios():
    assert contrast("#000000", "#FFFFFF") == pytest.approx(21)
    assert contrast("#767676", "#FFFFFF") == pytest.approx(4.54, abs=0.005)


def test_the_brand_is_set_once():
    brand = Brand(colours={"subject": "1f4e79"}, font="Georgia", paper="letter", confidentiality="Board\nonly")
    theme = load_theme(brand)
    assert (theme.colours["subject"], theme.font, theme.deck_font) == ("#1F4E79", "Georgia", "Georgia")
    assert (theme.paper, theme.confidentiality) == ("Letter", "Board only")


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.binary(min_size=3, max_size=3))
def test_any_brand_colour_ends_up_readable_on_white(rgb):
    colours = load_theme(Brand(colours=dict.fromkeys(("subject", "assumed", "ink"), rgb.hex()))).colours
    assert all(wcag_contrast(colours[role], "#FFFFFF") >= 4.49 for role in ("subject", "assumed", "ink", "second"))


@pytest.mark.parametrize(
    "brand", [{"colours": {"subject": "teal"}}, {"colours": {"subject": None}}, {"font": 'A"; }'}, {"paper": "A3"}]
)
def test_a_setting_that_cannot_be_used_is_refused(brand):
    with pytest.raises(ValidationError):
        Brand(**brand)


@pytest.mark.parametrize(
    ("colour", "kind", "message"), [("#C00000", "BMP", "not a usable PNG or JPEG"), ("white", "PNG", "invisible")]
)
def test_an_unusable_logo_is_refused(tmp_path, colour, kind, message):
    with pytest.raises(InputError, match=message):
        load_theme(Brand(logo=picture(tmp_path / "logo.png", colour, kind)))


def test_layouts_cannot_be_named_without_a_template():
    with pytest.raises(InputError, match=r"brand\.pptx"):
        load_theme(Brand(layouts={"cover": "Title"}))


def test_the_default_theme_loads_no_document_library():
    code = "import sys; from reportgen.config.brand import Brand; from reportgen.render.theme import load_theme; "
    code += "load_theme(Brand()); print({'pptx', 'PIL'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout.strip() == "set()"
