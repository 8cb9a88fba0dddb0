import copy
import json
import re
import shutil
from io import BytesIO

import openpyxl
import pypdfium2
import pytest
from pptx import Presentation
from pptx.chart.chart import Chart
from pptx.chart.data import CategoryChartData

from reportgen.errors import InputError
from reportgen.verify.check import verify


@pytest.fixture
def run(finished_run, tmp_path):
    return shutil.copytree(finished_run, tmp_path / "run")


@pytest.fixture
def deck(run):
    return Presentation(run / "deck.pptx")


@pytest.fixture
def lift(run):
    return f"{json.loads((run / 'facts.json').read_text())['facts']['list.lift']['value']:.1f}"


def faults_after_saving(deck, run):
    deck.save(run / "deck.pptx")
    return verify(run, run / "deck.pptx").faults


def slide_named(deck, name):
    return next(slide for slide in deck.slides if slide.name == name)


def chart_of(slide) -> Chart:
    return next(shape.chart for shape in slide.shapes if shape.has_chart)


def test_an_untouched_run_passes_in_every_document(finished_run):
    audit = verify(finished_run)
    assert (audit.faults, audit.remarks) == ([], [])
    assert set(audit.checked) == {"deck.pptx", "brief.pdf", "report.html", "report.pdf"}
    assert min(audit.checked.values()) > 40


def test_a_changed_number_is_reported_with_its_slide_its_sentence_and_the_right_value(deck, run, lift):
    title = slide_named(deck, "lift").shapes.title.text_frame
    wrong = f"{float(lift) + 0.1:.1f}"
    title.text = title.text.replace(lift, wrong)
    sentence = " ".join(title.text.split())
    assert faults_after_saving(deck, run) == [
        f'deck.pptx, slide 3: "{sentence}" says {wrong}; the right value is {lift}.'
    ]


def test_rewording_reordering_and_removing_pass(deck, run, lift):
    slide_named(deck, "lift").shapes.title.text = f"Aiming works: {lift}x the leavers in the top tenth"
    order = deck.slides._sldIdLst
    order[:] = [*order[2:6][::-1], order[0], order[1], *order[7:]]
    assert faults_after_saving(deck, run) == []


def test_two_right_numbers_in_each_others_place_are_wrong(deck, run):
    title = slide_named(deck, "summary").shapes.title.text_frame
    first, second = re.findall(r"\d[\d,]*\d", title.text)[:2]
    title.text = re.sub(rf"\b({first}|{second})\b", lambda found: second if found[0] == first else first, title.text)
    assert [fault.split('" ')[1] for fault in faults_after_saving(deck, run)] == [
        f"says {second}; the right value is {first}.",
        f"says {first}; the right value is {second}.",
    ]


@pytest.mark.parametrize("changed", ["−${}", "€{}", "${}m", "{}%"])
def test_a_number_with_another_sign_unit_or_scale_is_wrong(deck, run, changed):
    title = slide_named(deck, "summary").shapes.title.text_frame
    amount = re.search(r"\$([\d,]+\d)", title.text)
    title.text = title.text.replace(amount[0], changed.format(amount[1]))
    (fault,) = faults_after_saving(deck, run)
    assert fault.endswith(f"says {changed.format(amount[1])}; the right value is {amount[0]}.")


def test_a_copy_of_a_slide_is_checked_apart_from_its_original(deck, run):
    original = slide_named(deck, "summary")
    twin = deck.slides.add_slide(original.slide_layout)
    twin.name, twin.shapes._spTree[:] = original.name, copy.deepcopy(original.shapes._spTree[:])
    assert faults_after_saving(deck, run) == []
    first, second = re.findall(r"\d[\d,]*\d", original.shapes.title.text)[:2]
    twin.shapes.title.text = original.shapes.title.text.replace(first, second, 1)
    (fault,) = faults_after_saving(deck, run)
    assert fault.startswith(f"deck.pptx, slide {len(deck.slides)}: ")
    assert fault.endswith(f"says {second}; the right value is {first}.")


def test_a_wrong_deck_without_the_runs_id_is_said_to_be_of_another_run(deck, run):
    stamp = next(each for each in deck.slides[0].placeholders if deck.core_properties.identifier in each.text)
    stamp.text = "Run abcdefab"
    deck.slides[1].shapes.title.text = "Call the 98,765 riskiest customers"
    deck.save(run / "deck.pptx")
    assert "Is it from another run?" in verify(run, run / "deck.pptx").remarks[0]


def test_chart_data_that_is_entered_again_passes_until_a_value_differs(deck, run):
    chart = chart_of(slide_named(deck, "lift"))
    plotted = {series.name: list(series.values) for series in chart.plots[0].series}
    for faults in (0, 1):
        data = CategoryChartData()
        data.categories = list(chart.plots[0].categories)
        for name, values in plotted.items():
            data.add_series(name, values)
        chart.replace_data(data)
        assert len(faults_after_saving(deck, run)) == faults
        next(iter(plotted.values()))[1] += 0.05


def test_a_table_cell_that_takes_its_neighbours_value_is_wrong(deck, run):
    table = next(shape.table for shape in slide_named(deck, "actions").shapes if shape.has_table)
    right, table.cell(2, 1).text = table.cell(2, 1).text, table.cell(1, 1).text
    (fault,) = faults_after_saving(deck, run)
    assert fault.endswith(f"the right value is {right.split()[0]}.")


@pytest.mark.parametrize(
    ("added", "number"), [("Savings reach $77,777.", "$77,777"), ("It is twice as good.", "twice")]
)
def test_a_number_added_to_the_notes_has_no_source(deck, run, added, number):
    deck.slides[1].notes_slide.notes_text_frame.add_paragraph().text = added
    (fault,) = faults_after_saving(deck, run)
    assert fault.startswith(f'deck.pptx, slide 2: "{added}" says {number}')


def test_a_slide_that_lost_its_name_is_still_checked(deck, run, lift):
    title = slide_named(deck, "lift").shapes.title.text_frame
    title.text = title.text.replace(lift, "9.87")
    for slide in deck.slides:
        slide.name = None
    (fault,) = faults_after_saving(deck, run)
    assert fault.endswith(f"says 9.87; the right value is {lift}.")


def test_changed_chart_data_is_found(deck, run):
    chart = chart_of(slide_named(deck, "groups"))
    right = chart.plots[0].series[0].values[1]
    chart._chartSpace.xpath(".//c:val//c:pt[@idx=1]/c:v")[0].text = "0.99"
    (fault,) = faults_after_saving(deck, run)
    assert "has 0.99 for" in fault
    assert fault.endswith(f"the right value is {right:.6g}.")


def test_a_change_to_the_workbook_behind_a_chart_is_found(deck, run):
    part = chart_of(slide_named(deck, "groups")).part.chart_workbook.xlsx_part
    book, changed = openpyxl.load_workbook(BytesIO(part.blob)), BytesIO()
    book.active["B2"] = 0.99
    book.save(changed)
    part.blob = changed.getvalue()
    (fault,) = faults_after_saving(deck, run)
    assert "has 0.99 for" in fault


def test_a_changed_number_in_the_html_is_found(run, lift):
    page = (run / "report.html").read_text(encoding="utf-8")
    start = page.index('<section id="lift"')
    (run / "report.html").write_text(page[:start] + page[start:].replace(f">{lift}<", ">9.87<", 1), encoding="utf-8")
    (fault,) = verify(run).faults
    assert fault.startswith("report.html, section #lift: ")
    assert fault.endswith(f"says 9.87; the right value is {lift}.")


def test_a_changed_number_in_a_pdf_is_found(run, finished_run, lift):
    document = pypdfium2.PdfDocument(finished_run / "brief.pdf")
    page = document[0]
    text = page.get_textpage()
    line = next(
        each for each in page.get_objects(textpage=text) if each.type == 1 and f"{lift} times" in each.extract()
    )
    wrong = lift[::-1] if lift != lift[::-1] else f"{lift[0]}{lift}"
    written = line.extract().replace(lift, wrong).encode("utf-16-le") + b"\0\0"
    pypdfium2.raw.FPDFText_SetText(line, (pypdfium2.raw.FPDF_WCHAR * (len(written) // 2)).from_buffer_copy(written))
    page.gen_content()
    document.save(run / "brief.pdf")
    document.close()
    (fault,) = verify(run).faults
    assert fault.startswith("brief.pdf, page 1: ")
    assert fault.endswith(f"says {wrong}; the right value is {lift}.")


def test_changed_facts_no_longer_back_the_documents(run):
    stored = json.loads((run / "facts.json").read_text())
    stored["facts"]["list.lift"]["value"] = 9.0
    (run / "facts.json").write_text(json.dumps(stored))
    (fault,) = verify(run).faults
    assert fault.startswith("facts.json: list.lift is 9.0")


def test_changed_source_data_is_remarked_on(run, finished_run, tmp_path):
    source = shutil.copy(finished_run.parent / "customers.csv", tmp_path)
    facts = run / "facts.json"
    facts.write_text(facts.read_text().replace(str(finished_run.parent / "customers.csv"), source))
    assert verify(run, run / "brief.pdf").remarks == []
    with open(source, "a") as file:  # noqa: PTH123
        file.write("\n")
    assert "has changed since the run" in verify(run, run / "brief.pdf").remarks[0]


@pytest.mark.parametrize("name", ["deck.pptx", "brief.pdf"])
def test_a_damaged_document_gets_a_message(run, name):
    (run / name).write_bytes(b"not a document")
    with pytest.raises(InputError, match="cannot be opened"):
        verify(run, run / name)
