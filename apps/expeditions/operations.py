from collections.abc import Iterable
from dataclasses import asdict

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.refusals import Refusal
from apps.equipment.operations import RangerEditing, with_ranger
from apps.expeditions import queries
from apps.expeditions.models import Expedition, Zone
from apps.expeditions.rules import journey as rules
from apps.expeditions.rules.battle import BattleMove
from apps.expeditions.rules.journey import Journey
from apps.expeditions.rules.loot import Loot
from apps.expeditions.rules.messages import ExpeditionRefusal
from apps.expeditions.rules.zones import draw_zone
from apps.expeditions.signals import zone_cleared
from apps.trade.models import Delivery
from apps.trade.operations.deliveries import fetch_won_lots
from apps.world.models import Site, World
from apps.zoo.queries import zoo_with_site


def mark_out_zones(content: Catalogue, world: World, sites: Iterable[Site]) -> None:
    def zone(site: Site) -> Zone:
        kind, difficulty = draw_zone(content, world.seed, world.secret, site.spot)
        return Zone(site=site, kind=kind.key, difficulty=difficulty.key)

    Zone.objects.bulk_create(map(zone, sites))


def set_out(zoo_id: int, zone_id: int) -> Journey:
    with with_ranger(zoo_id) as editing:
        estate, kit, content = editing.estate, editing.kit, editing.content
        area = queries.area_in_view(zoo_with_site(zoo_id), content, zone_id)
        last, _ = queries.last_journey(zoo_id, content)
        return _save(
            zoo_id, rules.plan_departure(estate, content, kit, last, area).apply(estate, kit)
        )


def make_move(zoo_id: int, move: BattleMove) -> Journey:
    return _fight(zoo_id, move)


def auto_resolve(zoo_id: int) -> Journey:
    """The rest of the present fight."""
    return _fight(zoo_id, None)


def press_on(zoo_id: int) -> Journey:
    with with_ranger(zoo_id) as editing:
        journey = _present(editing, ExpeditionRefusal.NOT_BETWEEN_FIGHTS)
        rules.press_on(editing.content, editing.kit, journey)
        return _save(zoo_id, journey)


def go_home(zoo_id: int) -> Journey:
    with with_ranger(zoo_id) as editing:
        journey = _present(editing, ExpeditionRefusal.NOT_BETWEEN_FIGHTS)
        rules.go_home(editing.estate, journey)
        return _save(zoo_id, journey)


def _fight(zoo_id: int, move: BattleMove | None) -> Journey:
    with with_ranger(zoo_id) as editing:
        journey = _present(editing, ExpeditionRefusal.NOT_FIGHTING)
        spoils = rules.fight(editing.estate, editing.content, editing.kit, journey, move)
        editing.save_kit()
        if journey.stage == rules.Stage.CLEARED:
            zone_cleared.send(Journey, estate=editing.estate, zone_id=journey.area.site_id)
        if spoils and spoils.rescued:
            editing.edit.save()
            zoo = zoo_with_site(zoo_id)
            Delivery.objects.create(
                zoo=zoo, animal_id=spoils.rescued.id, origin_id=journey.area.site_id
            )
            fetch_won_lots(editing.edit, zoo)
        return _save(zoo_id, journey, spoils)


def _present(editing: RangerEditing, otherwise: ExpeditionRefusal) -> Journey:
    journey, _ = queries.last_journey(editing.estate.zoo.id, editing.content)
    if journey is None:
        raise Refusal(otherwise)
    return journey


def _save(zoo_id: int, journey: Journey, spoils: Loot | None = None) -> Journey:
    Expedition(
        zoo_id=zoo_id,
        zone_id=journey.area.site_id,
        seed=journey.seed,
        fight=journey.fight,
        fights=journey.fights,
        stage=journey.stage,
        battle=journey.battle.to_json(),
        bounty=journey.bounty,
        spoils=asdict(spoils) if spoils else None,
    ).save()
    return journey
