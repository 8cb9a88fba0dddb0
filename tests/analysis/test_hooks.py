import pytest

from reportgen.analysis.hooks import load_hook
from reportgen.errors import InputError
from reportgen.yamlfile import located

START = "from reportgen.analysis.study import Answer\nfrom reportgen.findings import Fact, Unit\ndef analyse(study):\n"


def answer_of(folder, body):
    (folder / "own.py").write_text(f"{START}    {body}\n")
    return load_hook(located("own.py", str(folder / "case.yaml"), 1))({"age": 41})


def test_a_hook_gives_its_facts(tmp_path):
    assert answer_of(tmp_path, "return Answer({'a.b': Fact(study['age'], Unit.NUMBER)})").facts["a.b"].value == 41


@pytest.mark.parametrize(
    ("body", "complaint"),
    [
        ("return study['aeg']", "own.py, line 4: KeyError: 'aeg'"),
        ("return Answer(", "line 4"),
        ("return {'a.b': 1}", "must return Answer"),
        ("return Answer({'a.b': 1})", "'a.b' must be a Fact"),
        ("return Answer({'a.b': Fact(1, 'count')})", "'a.b' must be a Fact with a Unit"),
        ("return Answer(tables={'a.b': [{'x': 1}]})", "'a.b' must be rows of facts"),
    ],
)
def test_a_hook_that_fails_or_returns_something_else_gets_a_message(tmp_path, body, complaint):
    with pytest.raises(InputError, match=complaint):
        answer_of(tmp_path, body)
