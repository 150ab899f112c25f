"""Putting a save in a zoo's place. The site, the journal and the ledger stay."""

from collections.abc import Iterator

from apps.cities.models import City, CityRelations, RunningCampaign
from apps.core.rules.refusals import Refusal, attempt
from apps.equipment.models import Item, Ranger, Supply
from apps.expeditions.models import Expedition
from apps.game.operations.founding import open_sites, surroundings_km
from apps.objectives.models import ClaimedObjective
from apps.saves import estates
from apps.saves.format import Save
from apps.shops.operations import empty_stocks_of
from apps.stats.models import Attendance
from apps.stats.operations.trends import forget_readings
from apps.trade.models import NewbornReserve
from apps.trade.operations.leaving import leaving_the_market
from apps.world.operations.sites import chart
from apps.world.operations.zoo_names import name_zoo
from apps.zoo.models import Zoo
from apps.zoo.operations.store import Editing
from apps.zoo.queries import zoo_with_site
from apps.zoo.rules.founding import clean_name


def import_save(zoo_id: int, save: Save) -> list[str]:
    """Returns a sentence for whatever is not as the save had it."""
    with leaving_the_market(zoo_id) as (edit, cancelled):
        estate, site = edit.estates[zoo_id], zoo_with_site(zoo_id).site
        report = [
            f"Lot {lot.id} ({lot.species}), which the replaced zoo "
            f"{'sold' if lot.seller_id == zoo_id else 'led'}, was cancelled and any bid refunded."
            for lot in cancelled
        ]
        report += estates.rebuild(estate, edit, save)
        if isinstance(attempt(name_zoo, site, clean_name(save.name)), Refusal):
            report.append(f"The zoo is still named “{site.name}”: another is named “{save.name}”.")
        in_reach = surroundings_km(edit.content, estate.zoo.map_level)
        open_sites(edit.content, chart(edit.content, site.spot, in_reach))
        report += _replace_cities(zoo_id, edit, save)
        _replace_ranger(zoo_id, estate.zoo.clock, save)
        _replace_choices(zoo_id, save)
        # Both compare running totals, which the save has replaced.
        forget_readings(zoo_id)
        Attendance.objects.filter(zoo_id=zoo_id).delete()
    return report + list(estates.warnings(estate, edit.content))


def _replace_cities(zoo_id: int, edit: Editing, save: Save) -> Iterator[str]:
    RunningCampaign.objects.filter(zoo_id=zoo_id).delete()
    relations = CityRelations(zoo_id=zoo_id, credited_visitors=save.zoo.admitted_total)
    for saved in save.cities:
        city = City.objects.filter(site__name=saved.name, site__x=saved.x, site__y=saved.y).first()
        if city is None:
            yield f"LEFT OUT all dealings with {saved.name}, which is not a city of this world."
            continue
        relations.relations[str(city.pk)] = saved.relation
        if saved.twinned:
            relations.twins.append(city.pk)
        if saved.food_market:
            edit.estates[zoo_id].zoo.food_market_id = city.pk
        if saved.campaign:
            running = {"campaign": saved.campaign, "until": edit.tick + saved.campaign_ticks}
            RunningCampaign.objects.update_or_create(running, zoo_id=zoo_id, city=city)
    relations.save()


def _replace_ranger(zoo_id: int, clock: int, save: Save) -> None:
    empty_stocks_of(zoo_id)
    for model in Expedition, Item, Supply, Ranger:
        model.objects.filter(zoo_id=zoo_id).delete()
    Ranger.objects.create(zoo_id=zoo_id, **save.ranger.columns(clock))
    Item.objects.bulk_create(Item(zoo_id=zoo_id, **item.columns()) for item in save.items)
    Supply.objects.bulk_create(
        Supply(zoo_id=zoo_id, consumable=key, count=count) for key, count in save.supplies.items()
    )


def _replace_choices(zoo_id: int, save: Save) -> None:
    Zoo.objects.filter(pk=zoo_id).update(avatar=save.zoo.avatar)
    for model in ClaimedObjective, NewbornReserve:
        model.objects.filter(zoo_id=zoo_id).delete()
    ClaimedObjective.objects.bulk_create(
        ClaimedObjective(zoo_id=zoo_id, key=key) for key in dict.fromkeys(save.objectives)
    )
    NewbornReserve.objects.bulk_create(
        NewbornReserve(zoo_id=zoo_id, species=key, price=price)
        for key, price in save.newborn_reserves.items()
    )
