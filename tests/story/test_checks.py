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
        ("{{ 'Many' if shop.rate > 0.5 }}", "no other wording"),
        ("{{ shop.rate * shop.net }}", "no arithmetic"),
        ("{% include '/etc/hostname' %}", "cannot call functions or load other files"),
        ("{{ 'x'.ljust(99) }}", "cannot call functions"),
        ("{{ shop.rate._fact }}", "underscore"),
        ("{{ shop.rate | abuot }}", "Did you mean 'about'?"),
        ("{{ shop.rate ", "unexpected end of template"),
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
