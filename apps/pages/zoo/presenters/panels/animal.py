"""How an animal is, and why."""

from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext as _

from apps.core.rules.refusals import Refusal
from apps.pages.context import Action, PageContext
from apps.pages.drawing import art
from apps.pages.frame.warnings import Threat, threats_to
from apps.pages.genes import Genes, genes_in_full
from apps.pages.market.presenters.ads import demand_for
from apps.pages.market.presenters.selling import Slot, sale_to_a_lab, slot_of
from apps.pages.needs import Needs, own_needs
from apps.pages.parts import Fact, Link, Meter, degrees, habitat_title, times
from apps.pages.zoo.presenters import tray, welfare
from apps.pages.zoo.presenters.bloodline.keeping import Keeping, keeping_of
from apps.trade.rules.matching import GOOD
from apps.wording.formats import local, percent, real_time
from apps.wording.messages import say
from apps.world.rules.content import Biome
from apps.zoo.queries import animal_names
from apps.zoo.rules import breeding, feeding, lodging
from apps.zoo.rules.comfort import Comfort, comfort_of
from apps.zoo.rules.content import Species
from apps.zoo.rules.habitats.content import HabitatTuning
from apps.zoo.rules.habitats.tips import tips_for
from apps.zoo.rules.habitats.welfare import breeding_factor
from apps.zoo.rules.state import AnimalState, PairState, Source, Whereabouts
from apps.zoo.rules.tuning import StartTuning

_TURN = (art.FACING_US, 0, 3, 2)


@dataclass(frozen=True)
class Couple:
    partner: Link
    factors: list[Fact]
    paused: bool
    pause: Action


@dataclass(frozen=True)
class Wellbeing:
    meter: Meter
    parts: list[Meter]
    effects: list[Fact]
    advice: welfare.Advice | None
    habitat: Link


@dataclass(frozen=True)
class AnimalPanel:
    template = "zoo/panels/animal.html"

    animal: AnimalState
    species: Species
    portraits: list[art.Portrait]
    genes: Genes
    keeping: Keeping
    origin: str
    waiting: tray.Waiting | None
    threats: list[Threat]
    meters: list[Meter]
    wellbeing: Wellbeing | None
    needs: Needs
    couple: Couple | None
    move_url: str
    cell_url: str
    slot: Slot | None
    sell: Action | None
    demand: Link | None


def animal_panel(player: PageContext, animal: AnimalState) -> AnimalPanel:
    content, chosen = player.content, player.selection
    species, placed = content.get(Species, animal.species), animal.state == Whereabouts.PLACED
    pair = player.estate.pair_of(animal)
    at_hand = not isinstance(player.attempt(lodging.require_at_hand, animal), Refusal)
    slot = slot_of(player, animal)
    return AnimalPanel(
        animal,
        species,
        portraits=[art.animal_portrait(content, animal, way) for way in _TURN],
        genes=genes_in_full(player, animal),
        keeping=keeping_of(player, animal),
        origin=_origin(animal),
        waiting=None if placed else tray.waiting(player, animal),
        threats=threats_to(player, animal),
        meters=_meters(player, animal, species) if placed else [],
        wellbeing=_wellbeing(player, animal) if placed else None,
        needs=own_needs(content, animal),
        couple=_couple(player, animal, pair) if pair else None,
        move_url=chosen.instead(animal=animal.id, move=True) if at_hand else "",
        cell_url=chosen.instead(cell=animal.footprint[0]) if placed else "",
        slot=slot,
        sell=None if slot and slot.take_back else sale_to_a_lab(player, player.estate, animal),
        demand=demand_for(player, animal),
    )


def _origin(animal: AnimalState) -> str:
    origins: dict[str, str] = {
        Source.SHELTER: _("Entrusted to you by the shelter."),
        Source.LAB: _("Bought from a lab."),
        Source.BORN: _("Born in this zoo."),
        Source.ZOO: _("Bought from another zoo."),
        Source.RESCUE: _("Rescued from the wild."),
    }
    parents = animal_names([animal.first_parent_id, animal.second_parent_id])
    if not parents:
        return origins[animal.source]
    return _("{origin} Parents: {names}.").format(
        origin=origins[animal.source], names=", ".join(parents)
    )


def _wellbeing(player: PageContext, animal: AnimalState) -> Wellbeing:
    content, layout = player.content, player.layout
    resident, tips = (
        layout.residents[animal.serial],
        tips_for(player.estate, content, layout, animal),
    )
    home, breeds = (
        resident.exhibit.habitat,
        breeding_factor(content.one(HabitatTuning), resident.welfare),
    )
    danger = _("An animal in danger brings little.") if animal.dangers else ""
    return Wellbeing(
        welfare.welfare_meter(content, resident.welfare),
        welfare.part_meters(content, resident.parts),
        [
            Fact(_("Effect on its appeal"), times(resident.welfare_factor), danger),
            Fact(_("Effect on its breeding"), times(breeds)),
        ],
        welfare.advice_of(player, tips[0], animal) if tips else None,
        Link(habitat_title(content, layout, home), player.selection.instead(habitat=home.id)),
    )


def _meters(player: PageContext, animal: AnimalState, species: Species) -> list[Meter]:
    comfort = comfort_of(player.estate, player.content, animal)
    return [
        _fed(player, animal),
        _biome(player, animal, comfort),
        _warmth(species, comfort),
        _birth(player, animal),
    ]


def _fed(player: PageContext, animal: AnimalState) -> Meter:
    if animal not in feeding.served(player.estate, player.content):
        words = _("The food store cannot serve this many animals.")
    elif animal.missed_ration:
        words = _("It missed its ration.")
    else:
        return Meter(_("Fed"), 1, _("Yes"))
    return Meter(_("Fed"), 0, _("No"), words, "bad")


def _biome(player: PageContext, animal: AnimalState, comfort: Comfort) -> Meter:
    keys = sorted({player.estate.cells[at].biome for at in animal.footprint})
    if not comfort.bearable_biome:
        words, tone = _("{biome}: it cannot live here."), "bad"
    elif comfort.breeding >= GOOD:
        words, tone = _("{biome}: it feels at home."), "good"
    elif comfort.breeding:
        words, tone = _("{biome}: it can live here, but breeds slowly."), "poor"
    else:
        words, tone = _("{biome}: it can live here, but will not breed."), "poor"
    names = ", ".join(local(player.content.get(Biome, key).name) for key in keys)
    share = comfort.breeding
    return Meter(_("Biome"), share, percent(share), words.format(biome=names), tone)


def _warmth(species: Species, comfort: Comfort) -> Meter:
    cold = comfort.temperature < species.ideal_temperature
    if not comfort.bearable_temperature:
        words, tone = _("Too cold to live.") if cold else _("Too hot to live."), "bad"
    elif comfort.warmth >= GOOD:
        words, tone = _("Comfortable."), "good"
    else:
        words = _("Cold enough to slow breeding.") if cold else _("Hot enough to slow breeding.")
        tone = "poor"
    words = _("{feeling} Its ideal is {ideal}.").format(
        feeling=words, ideal=degrees(species.ideal_temperature)
    )
    return Meter(_("Temperature"), comfort.warmth, degrees(comfort.temperature), words, tone)


def _birth(player: PageContext, animal: AnimalState) -> Meter:
    pair, clock = player.estate.pair_of(animal), player.estate.zoo.clock
    share = breeding.progress_at(pair, clock) if pair else 0
    if pair is None or (due := breeding.next_try_at(pair)) is None:
        obstacle = breeding.obstacle(player.estate, player.content, animal)
        return Meter(_("Birth"), share, _("On hold"), say(obstacle) if obstacle else "", "idle")
    words = (
        _("Its first baby is due in {time}.")
        if _has_head_start(player, pair)
        else _("Next try for a baby in {time}. Chance in this season and weather: {chance}.")
    )
    chance = percent(player.sky.breeding_chance_at(player.zoo.site.spot))
    words = words.format(time=real_time(due - clock), chance=chance)
    return Meter(_("Birth"), share, percent(share), words, "love")


def _has_head_start(player: PageContext, pair: PairState) -> bool:
    """A zoo's first baby from a starter comes after a set time, whatever the factors."""
    set_time = player.content.one(StartTuning).first_birth_ticks
    return not player.estate.zoo.births and pair.duration == set_time


def _couple(player: PageContext, animal: AnimalState, pair: PairState) -> Couple:
    [partner] = [each for each in breeding.partners(player.estate, pair) if each is not animal]
    factors = []
    if not _has_head_start(player, pair):
        usual = player.content.get(Species, animal.species).breeding_ticks
        speeds = breeding.speed_factors(player.estate, player.content, pair)
        factors = [
            Fact(_("Usual wait"), real_time(usual)),
            *(Fact(say(factor), times(speed)) for factor, speed in speeds.items()),
        ]
    return Couple(
        Link(partner.name, player.selection.instead(animal=partner.id)),
        factors,
        pair.paused,
        player.action(reverse("pause", args=[animal.id]), on=int(not pair.paused)),
    )
