"""The panel of whichever site is chosen."""

from django.urls import reverse
from django.utils.translation import gettext as _

from apps.game.rules.graveyard import plan_discovery
from apps.pages.drawing import art
from apps.pages.market.presenters.selling import slot_purchase
from apps.pages.parts import Fact, out_of
from apps.pages.regions import wildlife_of
from apps.pages.world.presenters.keepers import bot_type, keeper_of, strategy_of
from apps.pages.world.presenters.labs import lab_card
from apps.pages.world.presenters.markers import is_radiant
from apps.pages.world.presenters.panels.city import city_panel
from apps.pages.world.presenters.panels.panel import Panel
from apps.pages.world.presenters.panels.wares import lot_offers
from apps.pages.world.presenters.visible_map import VisibleMap, VisibleSite
from apps.trade.models import Lab
from apps.trade.queries.labs import shelf_at
from apps.wording.formats import figure, local
from apps.world.rules.content import MapTuning, SiteKind
from apps.world.rules.terrain import terrain_at


def site_panel(visible: VisibleMap, place: VisibleSite) -> Panel:
    if place.town:
        return city_panel(visible, place.town)
    panels = {SiteKind.LAB: _lab, SiteKind.ZOO: _zoo, SiteKind.ZONE: _zone}
    return panels.get(SiteKind(place.site.kind), _bones)(visible, place)


def _lab(visible: VisibleMap, place: VisibleSite) -> Panel:
    player = visible.player
    road = player.road_from(place.site.spot)
    row = Lab.objects.select_related("site").get(pk=place.site.pk)
    shelf = shelf_at(row, player.content, player.world, road, visible.bought)
    lab = lab_card(player, shelf)
    rare = [c for c in lab.offers if not c.offer.always and c.offer.key not in shelf.bought]
    speech = [_("No rare animal is left today. Our usual ones never run out.")]
    if rare:
        names = ", ".join(dict.fromkeys(local(card.species.name) for card in rare))
        speech = [_("Rare today, one to a zoo: {species}.").format(species=names)]
    if any(card.locked for card in rare):
        speech.append(_("Some need more research."))
    return Panel(
        "world/panels/lab.html",
        lab.name,
        {"lab": lab},
        chips=[lab.kind],
        character=art.portrait(player.content, shelf.kind.technician_sprite),
        speaker=_("The technician"),
        speech=[" ".join(speech)],
    )


def _zoo(visible: VisibleMap, place: VisibleSite) -> Panel:
    content, site, mine = visible.content, place.site, visible.is_home(place)
    zoo = site.zoo
    halo = _("Past {number} in a season, a zoo wears a golden halo.").format(
        number=figure(content.one(MapTuning).halo_visitors)
    )
    this_season = zoo.season == visible.player.sky.date.seasons_gone
    figures = [
        Fact(
            _("Attractiveness"), figure(zoo.attractiveness), _("Zoos share cities' visitors by it.")
        ),
        Fact(
            _("Reproduction score"),
            figure(zoo.reproduction_score),
            _("Animals sold here carry it."),
        ),
        Fact(_("Visitors this season"), figure(zoo.admitted_this_season * this_season), halo),
    ]
    facts = [Fact(_("Sale slots"), out_of(len(place.lots), zoo.sale_slots))]
    speaker = _("The keeper")
    speech = (
        _("Home, sweet home.") if mine else _("Come and visit! Our animals make fine partners.")
    )
    chips = [_("Your zoo") if mine else _("Player")]
    if strategy := strategy_of(visible, site):
        speaker, speech = local(strategy.name), local(strategy.description)
        chips = [_("Bot"), bot_type(visible, site)]
        biome = local(terrain_at(content, visible.player.seed, site.spot).biome.name)
        taste = _("It prefers species that thrive there.") if strategy.love_of_home > 1 else ""
        facts.append(Fact(_("Home biome"), biome, taste))
    chips += [_("On holiday")] * zoo.on_holiday + [_("Golden halo")] * is_radiant(visible, place)
    return Panel(
        "world/panels/zoo.html",
        site.name,
        {
            "figures": figures,
            "facts": facts,
            "lots": lot_offers(visible, place),
            "buy_slot": slot_purchase(visible.player) if mine else None,
        },
        chips,
        character=keeper_of(visible, site),
        speaker=speaker,
        speech=[speech],
    )


def _zone(visible: VisibleMap, place: VisibleSite) -> Panel:
    area = visible.area_at(place.site)
    figures = [
        Fact(_("Advised ranger level"), figure(area.difficulty.advised_level)),
        Fact(_("Fights"), figure(area.difficulty.fights)),
        Fact(_("Stamina"), figure(area.difficulty.stamina)),
    ]
    return Panel(
        "world/panels/zone.html",
        area.name,
        {"figures": figures, "wildlife": wildlife_of(visible.player, area)},
        chips=[local(area.difficulty.name)],
        character=art.portrait(visible.content, area.kind.sprite),
        speaker=local(area.kind.name),
        speech=[local(area.kind.description)],
    )


def _bones(visible: VisibleMap, place: VisibleSite) -> Panel:
    player = visible.player
    search = player.action(
        reverse("discover", args=[place.site.pk]), player.attempt(plan_discovery)
    )
    return Panel(
        "world/panels/bones.html",
        _("Elephant graveyard") if player.estate.zoo.found_graveyard else _("Old bones"),
        {"search": search},
        character=art.portrait(player.content, player.content.one(MapTuning).graveyard_sprite),
        speech=[_("The tracks of many herds end here.")],
    )
