import pytest

from reportgen.cases import case_names
from reportgen.errors import InputError
from tests.runs import load_case
from tests.story.small_case import case_with, story_with, titled


@pytest.mark.parametrize("name", case_names())
def test_every_bundled_case_passes_its_checks_and_has_a_story_for_each_verdict(name):
    case = load_case(name)
    assert set(case.stories) == set(case.verdicts)


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("Lift is 3.3 today", "'3.3' is a typed number"),
        ("They leave twice as often", "'twice' is a typed number"),
        ("About ½ leave", "typed number"),
        ("{{ 42 }} left", "'42' is a typed number"),
        ("{% set n = '12' %}{{ n }}", "'12' is a typed number"),
        ("{% raw %}7 left{% endraw %}", "'7' is a typed number"),
        ("{{ shop.one | count('of 3', 'of 3') }}", "'3' is a typed number"),
        ("{{ shop.rat }}", "no fact 'shop.rat'. Did you mean 'shop.rate'?"),
        ("{% if shp.rate > 0 %}a{% else %}b{% endif %}", "Did you mean 'shop.rate'?"),
        ("{{ shop.rate.lo }}", "Did you mean 'low'?"),
        ("{{ shop.bands[0].rte }}", "no column 'rte'. Did you mean 'rate'?"),
        ("{% for b in shop.bands %}{{ b.nme }}{% endfor %}", "Did you mean 'name'?"),
        ("{{ w.peple }}", "Did you mean 'people'?"),
        ("Most people left", "'Most' is a claim"),
        ("{% if shop.rate is defined %}It rose{% else %}Unknown{% endif %}", "'rose' is a claim"),
        ("{% if shop.rate > 0.5 %}Most left{% endif %}", "no other wording"),
        ("{% if shop.rate > 0.5 %}Most left{% else %}{% endif %}", "no other wording"),
        ("{% if shop.rate > 0.5 %}Most left{% else %}Most left{% endif %}", "no other wording"),
        ("{{ 'Many' if shop.rate > 0.5 }}", "no other wording"),
        ("{{ shop.rate * shop.net }}", "no arithmetic"),
        ("{% include '/etc/hostname' %}", "cannot call functions or load other files"),
        ("{{ 'x'.ljust(99) }}", "cannot call functions"),
        ("{{ shop.rate._fact }}", "underscore"),
        ("{{ shop.rate | abuot }}", "Did you mean 'about'?"),
        ("{{ shop.rate ", "unexpected end of template"),
        ("流失率为30%", "'30%' is a typed number"),
        ("About ٣٠ left", "'٣٠' is a typed number"),
        ("It saves USD300", "'USD300' is a typed number"),
        ("{{ w.numbers[3] }} groups", "Print a fact with `| spelled`"),
        ("{{ shop.bands | map(attribute='name', default='twice') | listed }}", "'twice' is a typed number"),
        ("{{ shop.bands | sort(attribute='rte') | first }}", "no column 'rte'"),
        ("{% if w.people == 'rows' %}Most left{% else %}Some left{% endif %}", "'Most' is a claim"),
        ("{% if shop.rate > 0.5 or true %}Most left{% else %}Some left{% endif %}", "'Most' is a claim"),
        ("{% if shop.rate > 50% %}Most left{% else %}Some left{% endif %}", "0.5 for 50%"),
        ("It is { shop.rate }", "write {{ shop.rate }}"),
        ("{{ shop.one | count('row') }}", "count(one, many)"),
    ],
)
def test_a_template_that_could_drift_is_refused_with_its_file_and_line(tmp_path, line, complaint):
    with pytest.raises(InputError) as refusal:
        case_with(tmp_path, titled(f"A first line\n{line}"))
    assert "changes.yaml, line 5: " in str(refusal.value)
    assert complaint in str(refusal.value)


@pytest.mark.parametrize(
    "line",
    [
        "Our B2B line in Q4, by F1 and R²",
        "{% if shop.rate.low > 0.5 %}Most left{% else %}Some left{% endif %}",
        "{% if shop.absent is defined %}{{ shop.absent }}{% endif %}Left",
        "Left{% if shop.rate > 0.5 %}, sadly{% else %}{% endif %}",
        "{{ shop.bands[1].rate | digits(2) }}",
    ],
)
def test_names_conditions_and_subscripts_may_hold_digits(tmp_path, line):
    assert story_with(tmp_path, titled(line)).deck.slides[1].title


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ("stories: {act: {key_message: ''}}", "line 1: the story for 'act' needs a key_message"),
        ("stories: {act: {arguments: [a, b]}}", "line 1: the story for 'act' needs 3 arguments, and has 2"),
        ("arguments: {a: {evidence: []}}", "the argument 'a' needs evidence"),
        ("arguments: {a: {evidence: [drivrs]}}", "line 1: there is no page 'drivrs'"),
        ("pages: {a: {titel: x}}", "line 1: unknown key 'pages.a.titel'. Did you mean 'title'?"),
        ("verdicts+: [halt]", "'halt' needs a story"),
        ("words: {loop: '{{ w.loop }}'}\npages: {a: {title: '{{ w.loop }}'}}", "defined by itself"),
        ("pages: {a: {title: '{{ shop.absent }}'}}", "line 1: this run has no 'shop.absent'"),
        ("pages: {a: {title: '{{ shop.bands | length }} bands'}}", "line 1: '2' comes from no fact"),
    ],
)
def test_a_broken_pyramid_is_refused(tmp_path, changes, complaint):
    with pytest.raises(InputError) as refusal:
        story_with(tmp_path, changes)
    assert complaint in str(refusal.value)


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ("words: {formats: text}", "'formats' takes 'key: value' lines"),
        ("words: {source: {a: b}}", "'source' takes text"),
        ("words: {people: [a, b]}", "'people' takes text"),
        ("words: {peple: members}", "no template reads the word 'peple'. Did you mean 'people'?"),
        ("words: {rules: {rare: the other 5}}", "'5' is a typed number"),
        ("stories: [act]", "'stories' takes 'key: value' lines"),
        ("stories: {akt: {decision: Go}}", "no verdict 'akt'. Did you mean 'act'?"),
        ("stories: {act: {like: [pilot]}}", "like takes one verdict"),
        ("verdicts: act", "verdicts takes a list"),
        ("pages: {spare: {title: A title, body: Text}}", "the page 'spare' is in no story"),
        ("pages: {a: {body: []}}", "needs a title, and an exhibit or a body"),
        ("pages: {lift: {exhibit: {shape: pie}}}", "give 'shape' as one of 'bars'"),
        ("pages: {a: {exhibit: {shape: bars, rows: [{label: A}]}}}", "give the fact to plot"),
        ("pages: {actions: {exhibit: {rows: {mine: {cells: [a]}}}}}", "a cell for each column, which is 3, and has 1"),
        ("pages: {a: {when: '{{ shop.rate }}'}}", "needs no braces"),
        ("measures: {m: {about: it, where: {age: {undr: 3}}}}", "Did you mean 'under'?"),
        ("measures: {m: {about: where most left}}", "'most' is a claim"),
        ("language: {mending: {'(': a}}", "not a regular expression"),
    ],
)
def test_a_slip_in_a_teams_file_is_placed_in_that_file_before_any_facts_exist(tmp_path, changes, complaint):
    with pytest.raises(InputError, match=r"changes\.yaml, line 2: ") as refusal:
        case_with(tmp_path, f"# Ours\n{changes}")
    assert complaint in str(refusal.value)


@pytest.mark.parametrize(
    ("title", "complaint"),
    [
        ("{% if shop.rate > 50 %}Most left{% else %}Some left{% endif %}", "0.5 for 50%"),
        ("{{ shop.bands | map(attribute='name') }}", "add `| listed`"),
        ("{{ shop.rate > 0.5 }}", "a condition cannot be printed"),
        ("{{ shop.bands[2].rate }}", "no row [2]"),
        ("{% set it = shop.rate %}{{ it.fact }}", "unsafe"),
    ],
)
def test_a_slip_that_only_the_facts_reveal_is_refused_with_its_line(tmp_path, title, complaint):
    with pytest.raises(InputError, match=r"changes\.yaml, line 4: ") as refusal:
        story_with(tmp_path, titled(title))
    assert complaint in str(refusal.value)


def test_a_name_with_all_beneath_it_commented_out_changes_nothing(tmp_path):
    blank = "pages:\n  a:\nstories:\n  act:\nwords:\n  formats:\nmeasures:\n"
    assert story_with(tmp_path / "blank", blank) == story_with(tmp_path / "plain")
