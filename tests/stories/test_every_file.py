from importlib import import_module
from pathlib import Path

from tests.story.situations import unreached

WITH_THEIR_OWN_TEST = ("base/language.yaml",)


def test_every_template_file_with_a_wording_belongs_to_a_set_of_situations():
    others = (path.stem for path in Path(__file__).parent.glob("test_*.py") if path != Path(__file__))
    covered = tuple(file for name in others for file in import_module(f"tests.stories.{name}").FILES)
    files = {branch.partition(":")[0] for branch in unreached([], [""])}
    assert [file for file in files if not file.startswith(covered + WITH_THEIR_OWN_TEST)] == []
