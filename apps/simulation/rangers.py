"""Bots' rangers, who exist only in simulations. They use the players' operations."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from contextlib import suppress

from django.db import transaction

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.randomness import seeded
from apps.core.rules.refusals import Refusal
from apps.equipment.operations import equip
from apps.equipment.queries import kit_of
from apps.equipment.rules import ranger
from apps.equipment.rules.content import Affix, Consumable, Status, Weapon, WeaponType
from apps.equipment.rules.items import ItemState
from apps.expeditions import operations as expeditions
from apps.expeditions.queries import areas_in_view, last_journey
from apps.expeditions.rules import careful, forecasts
from apps.expeditions.rules.battle import Battle
from apps.expeditions.rules.comparison import compare
from apps.expeditions.rules.content import Difficulty, Enemy, Skill, ZoneKind
from apps.expeditions.rules.journey import UNDER_WAY, Journey, Stage
from apps.expeditions.rules.zones import Area, hard_zone_of
from apps.shops import operations as shops
from apps.simulation.fights import SUPPLIES
from apps.world.rules.calendar import TICKS_A_DAY
from apps.zoo.models import Zoo
from apps.zoo.operations.store import Store
from apps.zoo.queries import zoo_with_site

EXPEDITIONS_BETWEEN_SHOPS = 4
# Of the purse, for one item: the zoo comes first.
SHOPPING_SHARE = 0.1


class Rangers:
    """`used` gathers the keys of the rows that came into play, by table."""

    def __init__(self, content: Catalogue, zoo_ids: Iterable[int]) -> None:
        self.content = content
        self.expeditions = Counter[str]()
        self.wins = Counter[str]()
        self.loot = Counter[str]()
        self.used: dict[str, set[str]] = defaultdict(set)
        self._wakes_at = dict.fromkeys(zoo_ids, 0)
        self._beaten_at_rank: dict[int, int] = {}

    def play(self, tick: int) -> None:
        for zoo_id, wakes_at in self._wakes_at.items():
            if wakes_at <= tick:
                self._wakes_at[zoo_id] = tick + self._take_turn(zoo_with_site(zoo_id))

    def _take_turn(self, zoo: Zoo) -> int:
        """Returns the ticks to wait before the next."""
        hero = kit_of(zoo.pk).ranger
        area = self._choose_area(zoo, hero)
        if area is None:
            return TICKS_A_DAY
        try:
            ranger.require_fit(hero, self.content, zoo.clock, area.difficulty.stamina)
        except Refusal as refusal:
            return max(1, int(refusal.params["ticks"]))
        if hero.expeditions % EXPEDITIONS_BETWEEN_SHOPS == 0:
            self._shop(zoo.pk, area)
        self._explore(zoo.pk, area)
        self._sort_loot(zoo.pk, area)
        return 1

    def _choose_area(self, zoo: Zoo, hero: ranger.RangerState) -> Area | None:
        """One of the hardest advised for its level; after a defeat, an easier one."""
        areas = [area for area, _ in areas_in_view(zoo, self.content)]
        too_hard = self._beaten_at_rank.get(zoo.pk, float("inf"))
        suitable = [
            area
            for area in areas
            if area.difficulty.advised_level <= hero.level and area.difficulty.rank < too_hard
        ] or areas[:1]
        hardest = [area for area in suitable if area.difficulty == suitable[-1].difficulty]
        return seeded(zoo.seed, "outing", hero.expeditions).choice(hardest) if hardest else None

    def _explore(self, zoo_id: int, area: Area) -> None:
        journey = expeditions.set_out(zoo_id, area.site_id)
        while journey.stage in UNDER_WAY:
            if journey.stage == Stage.BREATHER:
                journey = expeditions.press_on(zoo_id)
            journey = self._fight(zoo_id, journey)
            if spoils := last_journey(zoo_id, self.content)[1]:
                self._note_wares(spoils.items, spoils.consumables)
                self.loot.update(
                    items=len(spoils.items),
                    consumables=len(spoils.consumables),
                    rescues=int(spoils.rescued is not None),
                )
        self.used[ZoneKind.table].add(area.kind.key)
        self.used[Difficulty.table].add(area.difficulty.key)
        self.expeditions[area.difficulty.key] += 1
        if journey.stage == Stage.CLEARED:
            self.wins[area.difficulty.key] += 1
            self._beaten_at_rank.pop(zoo_id, None)
        else:
            self._beaten_at_rank[zoo_id] = area.difficulty.rank

    def _fight(self, zoo_id: int, journey: Journey) -> Journey:
        """On auto-resolve, unless the screen would warn against it."""
        with_care = forecasts.auto_wins(self.content, journey.battle) not in (None, 1)
        while journey.stage == Stage.FIGHTING:
            if with_care:
                held = {each.consumable: each.count for each in kit_of(zoo_id).supplies}
                move = careful.next_move(self.content, journey.battle, held)
                journey = expeditions.make_move(zoo_id, move)
            else:
                journey = expeditions.auto_resolve(zoo_id)
            self._note_battle(journey.battle)
        return journey

    def _supplies_wanted(self, area: Area) -> int:
        """Of each consumable. Auto-resolve uses none."""
        return SUPPLIES if hard_zone_of(self.content, area.difficulty) else 0

    def _sort_loot(self, zoo_id: int, area: Area) -> None:
        """Wear what is better, keep some supplies for hard fights, and sell the rest."""
        kit = kit_of(zoo_id)
        for item in kit.bag:
            if _gain(self.content, kit, item) > 0:
                equip(zoo_id, item.id)
                kit = kit_of(zoo_id)
        for item in kit.bag:
            shops.sell_item(zoo_id, area.site_id, item.id)
        for supply in kit.supplies:
            if (spare := supply.count - self._supplies_wanted(area)) > 0:
                shops.sell_supplies(zoo_id, area.site_id, supply.consumable, spare)

    def _shop(self, zoo_id: int, area: Area) -> None:
        wares = shops.open_shop(zoo_id, area.site_id).wares
        self._note_wares(wares.items, wares.consumables)
        kit = kit_of(zoo_id)
        for item in sorted(wares.items, key=lambda item: -_gain(self.content, kit, item)):
            if (
                _gain(self.content, kit, item) > 0
                and item.price <= zoo_with_site(zoo_id).coins * SHOPPING_SHARE
            ):
                with suppress(Refusal):
                    shops.buy_item(zoo_id, area.site_id, item.id)
                    equip(zoo_id, item.id)
                    kit = kit_of(zoo_id)
        for supply in (self.content.get(Consumable, key) for key in wares.consumables):
            lacking = self._supplies_wanted(area) - kit.count_of(supply.key)
            budget = zoo_with_site(zoo_id).coins * SHOPPING_SHARE
            if supply.heals and lacking > 0 and supply.value * lacking <= budget:
                shops.buy_supplies(zoo_id, area.site_id, supply.key, lacking)
        # Stock renews in real minutes. Emptied now, it is new at each visit on any machine.
        with transaction.atomic():
            Store().lock([zoo_id])
            shops.empty_stocks_of(zoo_id)

    def _note_battle(self, battle: Battle) -> None:
        self.used[Enemy.table].update(each.enemy for each in battle.enemies if each.enemy)
        for line in battle.log:
            for name, table in (("skill", Skill.table), ("status", Status.table)):
                if name in line:
                    self.used[table].add(line[name])

    def _note_wares(self, items: Iterable[ItemState], consumables: Iterable[str]) -> None:
        self.used[Consumable.table].update(consumables)
        for item in items:
            base = item.base_in(self.content)
            self.used[base.table].add(base.key)
            self.used[Affix.table].update(roll["affix"] for roll in item.rolls)
            if isinstance(base, Weapon):
                self.used[WeaponType.table].add(base.weapon_type)


def _gain(content: Catalogue, kit: ranger.Kit, item: ItemState) -> int:
    return sum(compare(content, kit, item).stats.values())
