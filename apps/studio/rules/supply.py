"""Where players can get each species."""

from apps.content.rules.catalogue import Catalogue
from apps.expeditions.rules.content import ZoneKind
from apps.trade.rules import labs
from apps.trade.rules.content import LabKind


def species_in_labs(content: Catalogue) -> set[str]:
    return {
        offer.species
        for kind in content.table(LabKind).values()
        for offer in labs.offer_table(content, kind.key)
        if offer.always or (offer.weight and kind.rare_offers)
    }


def rescued_species(content: Catalogue) -> set[str]:
    zones = content.table(ZoneKind).values()
    return {rescue.species for zone in zones for rescue in zone.rescues if rescue.chance}
