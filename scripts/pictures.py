"""Makes the README's pictures from the bundled examples: python -m scripts.pictures

Needs LibreOffice.
"""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image

from reportgen.demo import play

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
SLIDES = {
    "churn": ("summary", "lift", "groups", "break_even"),
    "default": ("summary", "grades", "cost_curve", "next_steps"),
    "salary": ("summary", "effects", "waterfall", "cost"),
}
SLIDE_WIDTH, GAP, GROUND = 640, 14, "#DFE3E8"


def page(pdf: Path, index: int, width: int | None = None, height: int | None = None) -> Image.Image:
    sheet = pypdfium2.PdfDocument(pdf)[index]
    return sheet.render(scale=width / sheet.get_width() if width else height / sheet.get_height()).to_pil()


def picture(case: str, scratch: Path) -> Image.Image:
    """Four slides, and the brief's first page beside them."""
    result = play(case, scratch / case, print)
    convert = [
        "soffice",
        f"-env:UserInstallation={(scratch / 'profile').as_uri()}",
        "--headless",
        "--convert-to",
        "pdf",
    ]
    subprocess.run([*convert, "--outdir", result.folder, result.paths["deck.pptx"]], check=True, capture_output=True)
    order = ["cover", *(slide.id for slide in result.story.deck.slides)]
    slides = [page(result.folder / "deck.pdf", order.index(name), width=SLIDE_WIDTH) for name in SLIDES[case]]
    across, down = slides[0].width + GAP, slides[0].height + GAP
    brief = page(result.paths["brief.pdf"], 0, height=2 * down - GAP)
    sheet = Image.new("RGB", (2 * across + brief.width + 2 * GAP, 2 * down + GAP), GROUND)
    for at, slide in enumerate(slides):
        sheet.paste(slide, (GAP + at % 2 * across, GAP + at // 2 * down))
    sheet.paste(brief, (GAP + 2 * across, GAP))
    return sheet


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    with TemporaryDirectory() as folder:
        for name in SLIDES:
            picture(name, Path(folder)).quantize(256, dither=Image.Dither.NONE).save(PICTURES / f"{name}.png")
