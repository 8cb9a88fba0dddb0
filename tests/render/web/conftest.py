import pytest
from PIL import Image

from reportgen.config.brand import Brand
from reportgen.render.press import Press
from reportgen.render.theme import load_theme
from tests.render import sample


@pytest.fixture(scope="session")
def published(tmp_path_factory):
    """Folders with the typical story in the house style, and the hard story in a company's, on Letter paper."""
    root = tmp_path_factory.mktemp("published")
    Image.new("RGB", (3000, 800), "#7A1F5C").save(root / "logo.png")
    company = Brand(
        logo=root / "logo.png", colours={"subject": "7A1F5C"}, paper="Letter", confidentiality='Board "only" </style>'
    )
    for name, story, brand in (("typical", sample.story(), Brand()), ("hard", sample.hard_story(), company)):
        (root / name).mkdir()
        with Press(load_theme(brand)) as press, press.publishing(story, root / name) as problems:
            pass
        assert problems == []
    return root
