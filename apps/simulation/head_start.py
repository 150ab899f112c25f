"""Starting a zoo at a later research level. Every coin goes through the ledger."""

from apps.content.rules.catalogue import Catalogue
from apps.equipment.operations import with_ranger
from apps.equipment.rules import ranger
from apps.equipment.rules.content import RangerTuning
from apps.zoo.operations import actions
from apps.zoo.queries import estate_of
from apps.zoo.rules import construction
from apps.zoo.rules.content import TOP_LEVEL, Kind, building_level


def matching_purse(content: Catalogue, level: int) -> int:
    """A zoo that could afford its research centre is given as much again."""
    return building_level(content, Kind.RESEARCH, level).price if level > 1 else 0


def give_head_start(zoo_id: int, content: Catalogue, level: int, purse: int | None) -> None:
    if level > 1:
        _raise_research(zoo_id, content, level)
        _train_ranger(zoo_id, content, level)
    if coins := matching_purse(content, level) if purse is None else purse:
        actions.grant(zoo_id, coins)


def _raise_research(zoo_id: int, content: Catalogue, level: int) -> None:
    while (estate := estate_of(zoo_id)).zoo.research_level < level:
        actions.grant(zoo_id, construction.unit_price(estate, content, Kind.RESEARCH))
        centre = next(each for each in estate.buildings if each.kind == Kind.RESEARCH)
        actions.upgrade(zoo_id, centre.id)


def _train_ranger(zoo_id: int, content: Catalogue, level: int) -> None:
    """As far along the ranger's levels as the zoo is along its own."""
    wanted = 1 + (content.one(RangerTuning).top_level - 1) * (level - 1) // (TOP_LEVEL - 1)
    points = sum(ranger.experience_needed(content, each) or 0 for each in range(1, wanted))
    with with_ranger(zoo_id) as expedition:
        ranger.gain_experience(expedition.kit.ranger, content, points)
