"""The panel of whichever site is chosen."""

from django.urls import reverse
from django.utils.translation import gettext as _

from apps.bots.queries import home_biome
from apps.expeditions.queries import area_of
from apps.game.rules.graveyard import plan_discovery
from apps.game.wording import figure, local
from apps.pages.presenters import art
from apps.pages.presenters.labs import lab_card
from apps.pages.presenters.market.selling import slot_purchase
from apps.pages.presenters.parts import Fact, out_of
from apps.pages.presenters.world.atlas import Atlas, Place
from apps.pages.presenters.world.keepers import bot_type, keeper_of, strategy_of
from apps.pages.presenters.world.markers import is_radiant
from apps.pages.presenters.world.panels.city import city_panel
from apps.pages.presenters.world.panels.panel import Panel
from apps.pages.presenters.world.panels.wares import lot_offer
from apps.trade.queries.labs import shelf_at
from apps.trade.queries.roads import roads_to
from apps.world.rules.content import MapTuning, SiteKind


def site_panel(atlas: Atlas, place: Place) -> Panel:
    if place.town:
        return city_panel(atlas, place.town)
    panels = {SiteKind.LAB: _lab, SiteKind.ZOO: _zoo, SiteKind.ZONE: _zone}
    return panels.get(SiteKind(place.site.kind), _bones)(atlas, place)


def _lab(atlas: Atlas, place: Place) -> Panel:
    play = atlas.play
    road = roads_to(play.zoo, play.content, play.seed)(place.site.spot)
    shelf = shelf_at(place.site.lab, play.content, play.world, road, atlas.bought)
    lab = lab_card(play, shelf)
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
        character=art.portrait(play.content, shelf.kind.technician_sprite),
        speaker=_("The technician"),
        speech=[" ".join(speech)],
    )


def _zoo(atlas: Atlas, place: Place) -> Panel:
    content, site, mine = atlas.content, place.site, place.site == atlas.home
    zoo = site.zoo
    halo = _("Past {number} in a season, a zoo wears a golden halo.").format(
        number=figure(content.one(MapTuning).halo_visitors)
    )
    this_season = zoo.season == atlas.play.sky.date.seasons_gone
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
    if strategy := strategy_of(atlas, site):
        speaker, speech = local(strategy.name), local(strategy.description)
        chips = [_("Bot"), bot_type(atlas, site)]
        biome = local(home_biome(content, atlas.play.seed, zoo.bot).name)
        taste = _("It prefers species that thrive there.") if strategy.love_of_home > 1 else ""
        facts.append(Fact(_("Home biome"), biome, taste))
    chips += [_("On holiday")] * zoo.on_holiday + [_("Golden halo")] * is_radiant(atlas, place)
    return Panel(
        "world/panels/zoo.html",
        site.name,
        {
            "figures": figures,
            "facts": facts,
            "lots": [lot_offer(atlas, place, lot) for lot in place.lots],
            "buy_slot": slot_purchase(atlas.play) if mine else None,
        },
        chips,
        character=keeper_of(atlas, site),
        speaker=speaker,
        speech=[speech],
    )


def _zone(atlas: Atlas, place: Place) -> Panel:
    area = area_of(place.site.zone, atlas.content)
    figures = [
        Fact(_("Advised ranger level"), figure(area.difficulty.advised_level)),
        Fact(_("Fights"), figure(area.difficulty.fights)),
        Fact(_("Stamina"), figure(area.difficulty.stamina)),
    ]
    return Panel(
        "world/panels/zone.html",
        area.name,
        {"figures": figures},
        chips=[local(area.difficulty.name)],
        character=art.portrait(atlas.content, area.kind.sprite),
        speaker=local(area.kind.name),
        speech=[local(area.kind.description)],
    )


def _bones(atlas: Atlas, place: Place) -> Panel:
    play = atlas.play
    search = play.action(reverse("discover", args=[place.site.pk]), play.attempt(plan_discovery))
    return Panel(
        "world/panels/bones.html",
        _("Elephant graveyard") if play.estate.zoo.found_graveyard else _("Old bones"),
        {"search": search},
        character=art.portrait(play.content, play.content.one(MapTuning).graveyard_sprite),
        speech=[_("The tracks of many herds end here.")],
    )
