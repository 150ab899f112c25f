"""The odds of a coat: where its allele is found, and how long it takes to breed."""

from typing import Any

from django.http import HttpRequest
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _

from apps.content.rules.catalogue import Catalogue
from apps.genetics.rules import rarity
from apps.genetics.rules.content import Coat
from apps.genetics.rules.painting import painted
from apps.genetics.rules.rarity import Start
from apps.sprites.rules.boxes import Sprite
from apps.sprites.rules.drawing import portrait
from apps.studio.rules.supply import rescued_species, species_in_labs
from apps.wording.formats import local
from apps.zoo.rules.content import Species


def of_coat(request: HttpRequest, content: Catalogue, coat: Coat) -> dict[str, Any]:
    """A general coat is rarer in a species that has more coats, so one species is chosen."""
    fitting = {each.key: each for each in content.offered(Species) if coat.fits(each.key)}
    if not fitting:
        return {}
    by_name = sorted(fitting.values(), key=lambda each: local(each.name))
    species = fitting.get(request.GET.get("species", ""), by_name[0])
    found = rarity.sources(content, species.key, coat.key)
    sold, rescued = species.key in species_in_labs(content), species.key in rescued_species(content)
    starts = {
        Start.SHOWN_AND_CARRIER: _("One that shows it, and a carrier"),
        Start.TWO_CARRIERS: _("Two carriers"),
        Start.ONE_SHOWN: _("Only one that shows it"),
        Start.ONE_CARRIER: _("Only one carrier"),
    }
    ways = [
        (_("A lab's animal carries it"), found.lab_carrier, sold),
        (_("A rescued animal has one copy"), found.rescue_with_one, rescued),
        (_("A rescued animal has two, and shows it"), found.rescue_with_two, rescued),
    ]
    return {
        "choices": [(each.key, local(each.name), each is species) for each in by_name],
        "picture": mark_safe(portrait(painted(content.get(Sprite, species.sprite).boxes, coat), 1)),
        "regions": 100 * found.region,
        "ways": [(way, 100 * it, 100 * it * found.region) for way, it, open_ in ways if open_],
        "sold": sold,
        "rescued": rescued,
        "births_a_mutation": 1 / found.mutation if found.mutation else None,
        "routes": [
            (starts[route.start], [100 * chance for chance in route.chances], route.births)
            for route in rarity.routes(content, species.key, coat.key)
        ],
    }
