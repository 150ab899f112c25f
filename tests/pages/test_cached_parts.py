"""What is drawn once is the same only for the same values and the same language."""

from django.template import Context, Template
from django.utils import translation
from django.utils.safestring import SafeString

from apps.pages.genes import Genes, Stars
from apps.wording.formats import money


def part(name, **values):
    given = " ".join(f"{key}={key}" for key in values)
    tag = Template(f'{{% load ui %}}{{% include_cached "{name}" {given} %}}')
    return tag.render(Context({"here": "zoo", **values}))


def test_each_language_and_value_has_its_own():
    seen = []
    for language, stars in (("en", 2), ("fr", 2), ("en", 3), ("en", 2)):
        with translation.override(language):
            drawn = part("components/genes.html", genes=Genes("", False, Stars(stars)))
            seen.append((drawn.split('aria-label="')[1].split('"')[0], money(5)[0]))
    assert seen == [("2 stars", "$"), ("2 étoiles", "5"), ("3 stars", "$"), ("2 stars", "$")]


def test_a_part_sees_nothing_of_the_page_that_includes_it():
    assert "aria-current" not in part("frame/screens.html")
    assert "aria-current" in part("frame/screens.html", here="zoo")


def test_text_is_not_taken_for_the_same_markup():
    assert "<i>" in part("frame/nav_link.html", route="zoo", label=SafeString("<i>"))
    assert "<i>" not in part("frame/nav_link.html", route="zoo", label="<i>")
