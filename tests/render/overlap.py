"""Finds text in a PDF that overlaps other text or leaves the page."""

from dataclasses import dataclass
from itertools import combinations

import pypdfium2

TOLERANCE = 1.0
"""In points. Kerned neighbours may touch."""


@dataclass(frozen=True)
class Word:
    """The box of its ink, in points from the page's top left corner."""

    text: str
    left: float
    top: float
    right: float
    bottom: float

    def joined(self, other):
        edges = min(self.left, other.left), min(self.top, other.top)
        return Word(self.text + other.text, *edges, max(self.right, other.right), max(self.bottom, other.bottom))

    def overlaps(self, other):
        across = min(self.right, other.right) - max(self.left, other.left)
        down = min(self.bottom, other.bottom) - max(self.top, other.top)
        return across > TOLERANCE and down > TOLERANCE

    def is_within(self, left, top, right, bottom, tolerance=TOLERANCE):
        return max(left - self.left, top - self.top, self.right - right, self.bottom - bottom) <= tolerance


def pages_of(path):
    """Each page's width, height and words."""
    document = pypdfium2.PdfDocument(path)
    try:
        return [(*page.get_size(), _words(page)) for page in document]
    finally:
        document.close()


def _words(page):
    text, height = page.get_textpage(), page.get_height()
    words, pen = [], None
    for index in range(text.count_chars()):
        letter = text.get_text_range(index, 1)
        if not letter.strip():
            pen = None
            continue
        left, bottom, right, top = text.get_charbox(index)
        start, base, end, _ = text.get_charbox(index, loose=True)
        ink = Word(letter, left, height - top, right, height - bottom)
        # The letters of a ligature share one box.
        if pen and (abs(start - pen[0]) < 3 or abs(end - pen[0]) < 0.01) and abs(base - pen[1]) < 3:
            words[-1] = words[-1].joined(ink)
        else:
            words.append(ink)
        pen = end, base
    return words


def faults(path):
    """A sentence for each word that is off its page or on another word."""
    found = []
    for number, (width, height, words) in enumerate(pages_of(path), 1):
        found += [f"page {number}: {w.text!r} leaves the page" for w in words if not w.is_within(0, 0, width, height)]
        found += [f"page {number}: {a.text!r} overlaps {b.text!r}" for a, b in combinations(words, 2) if a.overlaps(b)]
    return found
