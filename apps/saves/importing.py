"""Putting a save in a zoo's place. The site, the journal and the ledger stay."""

from apps.core.rules.refusals import Refusal, attempt
from apps.game.operations.founding import open_sites, surroundings_km
from apps.lifecycle import registry
from apps.lifecycle.steps import Import
from apps.saves import estates
from apps.saves.format import Save
from apps.trade.operations.leaving import leaving_the_market
from apps.world.operations.sites import chart
from apps.world.operations.zoo_names import name_zoo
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
        takes_the_name = not isinstance(attempt(name_zoo, site, clean_name(save.name)), Refusal)
        report += estates.rebuild(estate, edit, save, same_zoo=takes_the_name)
        if not takes_the_name:
            report.append(f"The zoo is still named “{site.name}”: another is named “{save.name}”.")
        in_reach = surroundings_km(edit.content, estate.zoo.map_level)
        open_sites(edit.content, chart(edit.content, site.spot, in_reach))
        report += registry.import_zoo(Import(zoo_id, edit, save))
    return report + list(estates.warnings(estate, edit.content))
