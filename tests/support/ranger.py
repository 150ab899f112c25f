"""The ranger, in memory and in a stored world."""

from random import Random

from apps.content.operations import publish
from apps.content.queries import live_content
from apps.core.rules.refusals import Refusal, attempt
from apps.equipment.operations import with_ranger
from apps.equipment.rules.content import Armour, Stat, Weapon
from apps.equipment.rules.items import generate
from apps.expeditions import operations
from apps.expeditions.queries import areas_in_view
from apps.wording import messages
from apps.zoo.queries import estate_of, zoo_with_site
from tests.support.state import stored_state


def plain_item(content, key="sword", rolls=(), **stats):
    """An instance with these rolls only. Given stats, it has no others."""
    base = content.table(Weapon).get(key) or content.get(Armour, key)
    item = generate(content, base, Random(0))
    item.name_en, item.name_fr, item.rolls = base.name.en, base.name.fr, list(rolls)
    item.stats = {stat.value: stats.get(stat, 0) for stat in Stat} if stats else base.stats
    return item


def give_item(zoo, key="sword", **stats):
    with with_ranger(zoo.pk) as editing:
        item = plain_item(editing.content, key, **stats)
        editing.kit.stow(editing.content, item)
    return item.id


def give_supplies(zoo, key, count):
    with with_ranger(zoo.pk) as editing:
        editing.kit.add_supplies(key, count)


def zones_of(zoo):
    """The ids of the zones in view. The first is of the easiest."""
    return [area.site_id for area, _ in areas_in_view(zoo_with_site(zoo.pk), live_content())]


def set_out(zoo):
    return operations.set_out(zoo.pk, zones_of(zoo)[0])


def clear_zone(zoo):
    set_out(zoo)
    while (journey := operations.auto_resolve(zoo.pk)).stage == "breather":
        operations.press_on(zoo.pk)
    return journey


def coins(zoo):
    return estate_of(zoo.pk).zoo.coins


def republish(model, key="default", **values):
    assert model.objects.filter(key=key).update(**values)
    publish()


def refused(operation, *args):
    """The refusal's code, once it is known to have changed nothing and to read well."""
    before = stored_state()
    refusal = attempt(operation, *args)
    assert isinstance(refusal, Refusal)
    assert stored_state() == before
    assert "{" not in messages.explain(refusal)
    return refusal.code
