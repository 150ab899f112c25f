from collections.abc import Iterator
from typing import Any

from apps.cities.models import City, CityRelations, RunningCampaign
from apps.cities.operations.deals import forget_all_but_twins
from apps.cities.queries import relations_of
from apps.cities.save_format import SavedCity
from apps.lifecycle.answers import IN_THE_SAVE, Delete, Elsewhere, Keep, NoRows
from apps.lifecycle.registry import register
from apps.lifecycle.steps import Export, Import, Sections, ZooChange
from apps.lifecycle.tables import ZooTables
from apps.world.models import Site


@register
class Relations(ZooTables):
    tables = (CityRelations,)
    downloading = IN_THE_SAVE
    pruning = expiring = Keep("A zoo has one row.")
    not_copied = {
        "relations twins": "Saved city by city.",
        "twinned_at earlier_twins": "They matter only during a tick.",
        "credited_visitors": "Worked out again from the rest.",
    }

    def founding(self, change: ZooChange) -> None:
        CityRelations.objects.create(zoo_id=change.zoo_id)

    def starting_over(self, change: ZooChange) -> None:
        forget_all_but_twins(change.zoo_id)

    takeover = starting_over

    def erasing(self, change: ZooChange) -> None:
        """The takeover that follows forgets the rest."""
        CityRelations.objects.filter(pk=change.zoo_id).update(twins=[])

    def exporting(self, export: Export) -> Sections:
        return {"cities": list(_saved_cities(export))}

    def importing(self, change: Import) -> Iterator[str]:
        zoo_id, save = change.zoo_id, change.save
        RunningCampaign.objects.filter(zoo_id=zoo_id).delete()
        standing = CityRelations(zoo_id=zoo_id, credited_visitors=save.zoo.admitted_total)
        for saved in save.cities:
            named = City.objects.filter(site__name=saved.name)
            city = named.filter(site__x=saved.x, site__y=saved.y).first()
            if city is None:
                yield f"LEFT OUT all dealings with {saved.name}, which is not a city of this world."
                continue
            standing.relations[str(city.pk)] = saved.relation
            if saved.twinned:
                standing.twins.append(city.pk)
            if saved.food_market:
                change.estate.zoo.food_market_id = city.pk
            if saved.campaign:
                until = change.edit.tick + saved.campaign_ticks
                running = {"campaign": saved.campaign, "until": until}
                RunningCampaign.objects.update_or_create(running, zoo_id=zoo_id, city=city)
        standing.save()


@register
class Campaigns(ZooTables):
    tables = (RunningCampaign,)
    founding = NoRows()
    starting_over = takeover = erasing = Delete()
    exporting = importing = Elsewhere("`Relations` saves each with its city.")
    downloading = IN_THE_SAVE
    pruning = expiring = Keep("A zoo has at most one for each city.")
    not_copied = {"city campaign until": "Saved city by city."}


def _saved_cities(export: Export) -> Iterator[dict[str, Any]]:
    zoo_id, food_market_id = export.zoo_id, export.estate.zoo.food_market_id
    standing = relations_of([zoo_id])[zoo_id]
    running = RunningCampaign.objects.filter(zoo_id=zoo_id, until__gt=export.tick)
    campaigns = {each.city_id: each for each in running}
    known = {*map(int, standing.relations), *standing.twins, *campaigns}
    if food_market_id:
        known.add(food_market_id)
    for site in Site.objects.filter(pk__in=known).order_by("x", "y"):
        campaign = campaigns.get(site.pk)
        yield SavedCity.copied_from(
            site,
            relation=standing.relation_with(site.pk),
            twinned=site.pk in standing.twins,
            food_market=site.pk == food_market_id,
            campaign=campaign.campaign if campaign else None,
            campaign_ticks=campaign.until - export.tick if campaign else 0,
        )
