from django.conf import settings

from apps.content.operations import read_packs, with_defaults
from apps.content.rules.catalogue import Catalogue
from apps.pages.public.showcase import showcase
from tests.support.content import fixed_content


def test_the_showcase_is_a_whole_zoo_signed_in_the_readers_language():
    content = Catalogue(with_defaults(read_packs(settings.STARTER_CONTENT)))
    english, french = showcase(content, "en"), showcase(content, "fr")
    assert {"animal", "decoration", "fence", "visitor"} <= {each.kind for each in english.figures}
    assert [sign.habitat.name for sign in english.name_signs] == ["Savanna", "Tundra"]
    assert [sign.habitat.name for sign in french.name_signs] == ["Savane", "Toundra"]


def test_it_leaves_out_what_the_content_lacks():
    shown = [each.subject for each in showcase(fixed_content(), "en").figures if each.subject]
    assert {getattr(each, "species", None) for each in shown} == {
        *(None, "elephant", "zebra", "penguin", "rabbit", "duck")
    }
