import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.render import sample

PHONE, DESKTOP = 375, 1280

CHART_WORDS = """() => [...document.querySelectorAll(".chart")].filter((chart) => chart.offsetParent).map((chart) =>
  [...chart.querySelectorAll(".band > div")].filter((piece) => piece.textContent).flatMap((piece) => {
    const range = document.createRange();
    range.selectNodeContents(piece);
    const {left, top, right, bottom} = range.getBoundingClientRect();
    return {text: piece.textContent, size: parseFloat(getComputedStyle(piece).fontSize), left, top, right, bottom};
  }))"""


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("chromium is not on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def opened(browser, published):
    """Opens a report. Afterwards, it must have asked for nothing but itself and logged no error."""
    requests, errors, pages = [], [], []

    def open_report(name, width):
        page = browser.new_page(viewport={"width": width, "height": 800}, has_touch=width == PHONE, offline=True)
        pages.append(page)
        address = (published / name / "report.html").as_uri()
        page.on("request", lambda request: request.url.startswith((address, "data:")) or requests.append(request.url))
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(address)
        page.evaluate("() => document.fonts.ready")
        return page

    yield open_report
    for page in pages:
        page.close()
    assert (requests, errors) == ([], [])


@pytest.mark.parametrize("width", [PHONE, DESKTOP])
@pytest.mark.parametrize("name", ["typical", "hard"])
def test_the_page_never_scrolls_sideways_and_chart_text_is_legible_and_apart(opened, name, width):
    page = opened(name, width)
    page.evaluate("() => document.querySelectorAll('details').forEach((details) => details.open = true)")
    assert page.evaluate("() => document.documentElement.scrollWidth") <= width
    charts = page.evaluate(CHART_WORDS)
    assert len(charts) >= 7
    for labels in charts:
        for index, one in enumerate(labels):
            assert one["size"] >= 12
            for other in labels[:index]:
                across = min(one["right"], other["right"]) - max(one["left"], other["left"])
                down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
                assert min(across, down) <= 2.5, (one, other)


@pytest.mark.parametrize("width", [PHONE, DESKTOP])
def test_axe_finds_nothing_serious(opened, width):
    page = opened("typical", width)
    page.locator("summary").first.click()
    found = Axe().run(page).response["violations"]
    assert [(each["id"], each["nodes"][0]["html"]) for each in found if each["impact"] in ("serious", "critical")] == []


def test_pointing_at_a_number_in_a_chart_explains_it(opened):
    page = opened("typical", DESKTOP)
    page.locator("#groups .wide").get_by_text("47%").hover()
    expect(page.get_by_role("tooltip")).to_have_text(sample.trace("47%").explanation)
    page.mouse.move(0, 0)
    expect(page.get_by_role("tooltip")).to_be_hidden()


def test_tapping_a_number_at_the_edge_of_a_phone_explains_it_on_screen(opened):
    page = opened("typical", PHONE)
    page.locator("#groups .narrow").get_by_text("55%", exact=True).tap()
    tip = page.get_by_role("tooltip")
    expect(tip).to_have_text(sample.trace("55%").explanation)
    expect(tip).to_be_in_viewport(ratio=1)


def test_the_keyboard_reaches_numbers_the_contents_and_the_data(opened):
    page = opened("typical", DESKTOP)
    for key in ("Tab", "Tab"):
        page.keyboard.press(key)
    expect(page.locator(":focus")).to_have_accessible_description(sample.trace("6,000").explanation)
    page.keyboard.press("Escape")
    expect(page.get_by_role("tooltip")).to_be_hidden()
    for key in ("Shift+Tab", "Enter", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#lift h3")).to_be_in_viewport()
    page.locator("#lift summary").press("Enter")
    expect(page.locator("#lift table")).to_be_visible()
