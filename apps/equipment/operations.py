from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from apps.content.rules.catalogue import Catalogue
from apps.core.tracking import Tracker
from apps.equipment.models import Item
from apps.equipment.queries import KitLoader
from apps.equipment.rules import ranger
from apps.equipment.rules.avatars import plan_avatar
from apps.equipment.rules.items import ItemLocation, ItemState
from apps.sprites.rules.avatars import Avatar
from apps.zoo.models import Zoo
from apps.zoo.operations.store import Editing, acting
from apps.zoo.rules.state import Estate


@dataclass(frozen=True)
class RangerEditing:
    """A player's zoo and ranger, under the zoo's lock."""

    estate: Estate
    kit: ranger.Kit
    edit: Editing
    loader: KitLoader

    @property
    def content(self) -> Catalogue:
        return self.edit.content

    def save_kit(self) -> None:
        """Runs by itself at the end. Call it earlier only when a new item's id is needed."""
        kit, loader = self.kit, self.loader
        loader.rangers.write([kit.ranger])
        loader.supplies.delete_absent(kit.supplies)
        loader.supplies.write(kit.supplies)
        loader.items.delete_absent(kit.items)
        # A slot must be freed before it is filled again.
        loader.items.write(kit.bag)
        loader.items.write([item for item in kit.items if item.place == ItemLocation.WORN])


@contextmanager
def with_ranger(zoo_id: int) -> Iterator[RangerEditing]:
    with acting(zoo_id) as (estate, edit):
        loader = KitLoader()
        editing = RangerEditing(estate, loader.kit(zoo_id), edit, loader)
        yield editing
        editing.save_kit()


def equip(zoo_id: int, item_id: int) -> None:
    """In the middle of a fight, it counts from the next one."""
    with with_ranger(zoo_id) as editing:
        ranger.plan_equip(editing.kit, item_id).apply()


def unequip(zoo_id: int, item_id: int) -> None:
    with with_ranger(zoo_id) as editing:
        ranger.plan_unequip(editing.kit, editing.content, item_id).apply()


def store_items(items: Sequence[ItemState]) -> None:
    """Items that are in nobody's kit. Each gets its id."""
    Tracker(Item, ItemState).write(items)


def choose_avatar(zoo_id: int, avatar: str) -> Avatar:
    with acting(zoo_id) as (_, edit):
        chosen = plan_avatar(edit.content, avatar)
        Zoo.objects.filter(pk=zoo_id).update(avatar=chosen.key)
    return chosen
