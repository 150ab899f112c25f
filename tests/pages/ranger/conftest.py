from random import Random

import pytest

from apps.content.queries import live_content
from apps.equipment.operations import with_ranger
from apps.equipment.rules.items import generate
from apps.expeditions.queries import areas_in_view


@pytest.fixture
def zone(zoo):
    """The id of a gentle zone: three fights against poachers, who drop a sword and a bandage."""
    return areas_in_view(zoo, live_content())[0][0].site_id


@pytest.fixture
def give(zoo):
    """Puts an item with no affix in the bag, then changes the fields named."""

    def give(spec, key, **changes):
        with with_ranger(zoo.pk) as editing:
            base = editing.content.get(spec, key)
            item = generate(editing.content, base, Random(1))
            plain = {"name_en": base.name.en, "rolls": [], "stats": base.stats}
            for name, value in (plain | changes).items():
                setattr(item, name, value)
            editing.kit.stow(editing.content, item)
        return item

    return give
