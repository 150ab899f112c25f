from collections.abc import Sequence
from typing import Any

from django.db.models import F, Func, OuterRef, QuerySet, Subquery, TextField, Value
from django.db.models.functions import Concat, JSONObject

from apps.cities.models import RunningCampaign
from apps.conservation.models import Entry, Programme
from apps.content.rules.catalogue import Catalogue
from apps.contracts.models import Contract
from apps.core.prepared import prepared
from apps.equipment.models import Item, Ranger
from apps.equipment.rules.items import ItemLocation
from apps.equipment.rules.ranger import RangerState
from apps.expeditions.models import Expedition
from apps.expeditions.rules.journey import UNDER_WAY
from apps.objectives.models import ClaimedObjective, FixedReward
from apps.objectives.rules import chain
from apps.objectives.rules.goals import Career
from apps.stats.queries.counts import count_of, pruned
from apps.trade.models import Ad, Lot, PrunedTotals, Sale
from apps.trade.rules.lots import Status
from apps.zoo.models import Animal, Zoo
from apps.zoo.rules.state import Estate


class _Keys(Func):
    """A column's distinct keys, joined by commas."""

    template = "STRING_AGG(DISTINCT %(expressions)s, ',')"
    output_field = TextField()

    def as_sqlite(self, compiler: Any, connection: Any, **more: Any) -> Any:
        return self.as_sql(compiler, connection, template="GROUP_CONCAT(DISTINCT %(expressions)s)")


def _keys(rows: QuerySet[Any], column: str | Func) -> Subquery:
    return Subquery(rows.order_by().values(joined=_Keys(column)))


_ZOO = OuterRef("pk")
_RANGER = ("level", "fatigue", "tired_at", "resting_until", "expeditions", "hardest_cleared")
# Read in one prepared query, because every screen shows an objective.
_CAREER: dict[str, Any] = {
    "claimed": _keys(ClaimedObjective.objects.filter(zoo=_ZOO), "key"),
    "fixed_rewards": _keys(
        FixedReward.objects.filter(zoo=_ZOO),
        Concat("key", Value("="), "coins", output_field=TextField()),
    ),
    "species_owned": _keys(Animal.objects.filter(zoo=_ZOO), "species"),
    "species_sold": _keys(Sale.objects.filter(seller=_ZOO), "species"),
    "species_pruned": _keys(PrunedTotals.objects.filter(zoo=_ZOO), "species"),
    "sales": count_of(Sale.objects.filter(seller=_ZOO)) + pruned("sales"),
    "purchases": count_of(Sale.objects.filter(buyer=_ZOO)) + pruned("purchases"),
    "bids_to_answer": count_of(Lot.objects.filter(seller=_ZOO, status=Status.DECIDING)),
    "lots_led": count_of(Lot.objects.filter(leader=_ZOO)),
    "ads": count_of(Ad.objects.filter(zoo=_ZOO)),
    "campaigns": count_of(RunningCampaign.objects.filter(zoo=_ZOO)),
    "contracts": count_of(Contract.objects.filter(zoo=_ZOO).exclude(answer="")),
    "open_contracts": count_of(
        Contract.objects.filter(zoo=_ZOO, answer="", ends_at__gt=OuterRef("clock"))
    ),
    "releases": Subquery(
        Entry.objects.filter(zoo=_ZOO).values(total=Func("releases", function="SUM"))
    ),
    "programme_species": Subquery(Programme.objects.order_by("-pk").values("species")[:1]),
    "twins": F("cityrelations__twins"),
    "ranger_state": Subquery(
        Ranger.objects.filter(zoo=_ZOO).values(state=JSONObject(**{n: n for n in _RANGER}))
    ),
    "journeys": count_of(Expedition.objects.filter(zoo=_ZOO, stage__in=UNDER_WAY)),
    "worn": _keys(Item.objects.filter(zoo=_ZOO, place=ItemLocation.WORN), "slot"),
    "carried": _keys(Item.objects.filter(zoo=_ZOO, place=ItemLocation.BAG), "slot"),
}


def career_of(zoo_id: int) -> Career:
    [values] = _career(zoo_id)
    return _career_from(zoo_id, values)


def careers_of(zoo_ids: Sequence[int]) -> dict[int, Career]:
    rows = Zoo.objects.filter(pk__in=zoo_ids).order_by("pk").values_list("pk", *_CAREER.values())
    return {zoo_id: _career_from(zoo_id, values) for zoo_id, *values in rows}


def _career_from(zoo_id: int, values: Sequence[Any]) -> Career:
    row = dict(zip(_CAREER, values, strict=True))
    fixed = (each.split("=") for each in _split(row["fixed_rewards"]))
    return Career(
        claimed=_split(row["claimed"]),
        species_kept=_split(row["species_owned"], row["species_sold"], row["species_pruned"]),
        sales=row["sales"],
        purchases=row["purchases"],
        bids_to_answer=row["bids_to_answer"],
        lots_led=row["lots_led"],
        ads=row["ads"],
        campaigns=row["campaigns"],
        twins=len(row["twins"] or ()),
        contracts=row["contracts"],
        open_contracts=row["open_contracts"],
        releases=row["releases"] or 0,
        programme_species=row["programme_species"] or (),
        ranger=RangerState(0, zoo_id, **(row["ranger_state"] or {})),
        ranger_away=bool(row["journeys"]),
        slots_worn=_split(row["worn"]),
        slots_in_bag=_split(row["carried"]),
        fixed_rewards={key: int(coins) for key, coins in fixed},
    )


def steps_left(estate: Estate, content: Catalogue) -> list[chain.Step]:
    return chain.steps_left(estate, content, career_of(estate.zoo.id))


def next_step(estate: Estate, content: Catalogue) -> chain.Step | None:
    return chain.next_among(steps_left(estate, content))


@prepared
def _career(zoo_id: int) -> QuerySet[Zoo, Any]:
    return Zoo.objects.filter(pk=zoo_id).values_list(*_CAREER.values())


def _split(*joined: str | None) -> set[str]:
    return {key for keys in joined if keys for key in keys.split(",")}
