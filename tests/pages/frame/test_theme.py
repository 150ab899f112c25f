import re

import pytest
from django.conf import settings

from apps.content.operations import read_packs
from apps.content.rules.catalogue import Catalogue
from apps.content.rules.problems import InvalidContent
from apps.content.validation import describe
from apps.sprites.models import Theme
from apps.sprites.rules import theme
from tests.support.content import fixed_content
from tests.support.ranger import republish


def palette_link(response):
    return re.search(r'href="(/palette/[^"]+)"', response.text)[1]


@pytest.mark.parametrize(
    ("first", "second", "ratio"),
    [("#000000", "#ffffff", 21), ("#ffffff", "#767676", 4.54), ("#ff0000", "#ff0000", 1)],
)
def test_contrast_is_that_of_wcag(first, second, ratio):
    assert theme.contrast(first, second) == pytest.approx(ratio, abs=0.005)


def test_a_published_colour_reaches_every_page_under_a_new_address(owner, client):
    before = palette_link(owner.get("/zoo/"))
    republish(Theme, bar="#301050")

    after = palette_link(owner.get("/journal/"))
    sheet = client.get(after)
    assert after != before
    assert "--forest: #301050;" in sheet.text
    assert "immutable" in sheet["Cache-Control"]
    for page in ("/login/", "/no-such-page/"):
        assert client.get(palette_link(client.get(page))).url == after


def test_a_theme_that_cannot_be_read_is_not_published(world):
    with pytest.raises(InvalidContent) as refused:
        republish(Theme, button="#777777")

    assert [describe(problem) for problem in refused.value.problems] == [
        "Theme “default”, buttons: Too close to #ffffff for text to be read: "
        "the contrast is 4.4, and must be 4.5."
    ]


@pytest.mark.parametrize(
    "field", sorted({field.name for field in Theme.own_fields()} - {"map_grey", "halo", "windows"})
)
def test_every_colour_that_meets_text_is_checked(field):
    content = fixed_content(theme={"default": {field: "#808080"}})

    assert field in {problem.field for problem in theme.readable_theme(content)}


def test_every_token_of_the_theme_is_one_that_the_pages_use():
    styles = "".join(path.read_text() for path in settings.STATICFILES_DIRS[0].glob("css/**/*.css"))
    shipped = Catalogue(read_packs(settings.STARTER_CONTENT)).one(theme.Theme)

    assert [name for name in shipped.tokens() if f"var(--{name})" not in styles] == []
