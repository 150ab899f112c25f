"""The players' help. Every number in it is read from the content that is live."""

from django.utils.translation import gettext as _

from apps.cities.rules.content import TOP_RELATION, CityTuning
from apps.content.rules.catalogue import Catalogue
from apps.equipment.rules.content import EquipmentTuning, RangerTuning
from apps.expeditions.rules.content import BattleTuning, HardZone
from apps.handbook import (
    bloodlines,
    clubs,
    fair_trade,
    friends,
    messages,
    missions,
    notifications,
    wanted,
)
from apps.handbook.topic import Entry, Topic
from apps.trade.rules.content import AuctionTuning, TradeTuning
from apps.wording.formats import cents, figure, local, money, percent, real_time, short_figure
from apps.world.rules.calendar import TICKS_A_DAY
from apps.world.rules.content import MapTuning, WorldTuning
from apps.zoo.rules.content import TOP_LEVEL, BuildingKind, Danger, Kind
from apps.zoo.rules.habitats.content import DecorationKind, HabitatTuning
from apps.zoo.rules.habitats.welfare import TOP_WELFARE
from apps.zoo.rules.tuning import BreedingTuning, CareTuning, LandTuning, VisitorTuning


def topics(content: Catalogue) -> list[Topic]:
    zoo = _visitors, _care, _breeding, _buildings, _habitats, _welfare, _walk, _decorations
    writers = (
        *zoo,
        bloodlines.coats,
        bloodlines.traits,
        _trade,
        wanted.ads,
        friends.friends,
        fair_trade.between_players,
        messages.messages,
        clubs.clubs,
        _world,
        _ranger,
        missions.contracts,
        missions.programmes,
        missions.prestige,
        notifications.inbox,
        _time,
        _dangers,
    )
    return [write(content) for write in writers]


def _capacity(content: Catalogue, kind: Kind) -> str:
    return figure(content.get(BuildingKind, kind).capacity)


def _visitors(content: Catalogue) -> Topic:
    tuning = content.one(VisitorTuning)
    lines = [
        _("Rare and varied animals make a zoo attractive: more visitors, at higher prices."),
        _("Beyond {count} of a species, one more has only {share} of its appeal.").format(
            count=figure(tuning.full_appeal_animals), share=percent(tuning.surplus_appeal)
        ),
        _(
            "Each level of ticket office holds {inside} visitors, and of gift shop {shoppers}."
        ).format(
            inside=_capacity(content, Kind.TICKET_OFFICE),
            shoppers=_capacity(content, Kind.GIFT_SHOP),
        ),
    ]
    return Topic("visitors", _("Earning money"), lines)


def _care(content: Catalogue) -> Topic:
    care = content.one(CareTuning)
    lines = [
        _(
            "An animal needs the right biome and temperature, and company within {count} cells."
        ).format(count=figure(care.company_cells)),
        _("Each level of food store feeds {count} animals, once a game day.").format(
            count=_capacity(content, Kind.FOOD)
        ),
        _("A ration costs {price} from the purse, and less at a city's market.").format(
            price=cents(care.ration_price)
        ),
        _("A danger that returns takes up where it was. Only time spent safe wears it off."),
    ]
    return Topic("care", _("Keeping animals"), lines)


def _breeding(content: Catalogue) -> Topic:
    lines = [
        _("Two fed animals of a species make a pair when they stand side by side."),
        _("Two that were born in the same zoo never do, nor a parent and its child."),
        _("From level {level}, one of the two must come from another zoo or a rescue.").format(
            level=content.one(BreedingTuning).outside_blood_level
        ),
        _("An animal that you sell and buy back does not count as coming from another zoo."),
        _("A baby goes to the nursery, or else up for auction. With no room, the birth waits."),
    ]
    return Topic("breeding", _("Having babies"), lines)


def _buildings(content: Catalogue) -> Topic:
    land = content.one(LandTuning)
    lines = [
        _("Buildings go up to level {level}, and the levels of one kind add up.").format(
            level=TOP_LEVEL
        ),
        _("An animal needs a research centre of its own level."),
        _("With the right building, a new biome costs {biome} and a temperature {heat}.").format(
            biome=money(land.biome_price), heat=money(land.temperature_price)
        ),
        _("Demolition refunds {share}. A zoo can grow to {count} cells.").format(
            share=percent(land.refund_share), count=figure(land.most_cells)
        ),
    ]
    return Topic("buildings", _("Growing the zoo"), lines)


def _habitats(content: Catalogue) -> Topic:
    tuning = content.one(HabitatTuning)
    lines = [
        _("Cells of one biome that touch by a side, and bear no building, are a habitat."),
        _("Shape habitats with buildings and the biome workshop, or buy a cell beside one."),
        _("Choose any cell that borders your land, within {side} × {side}.").format(
            side=tuning.most_side
        ),
        _("Moving is free, and two things of one size can swap places."),
        _("A habitat thrives when its animals' mean welfare reaches {score}.").format(
            score=tuning.thriving_welfare
        ),
    ]
    return Topic("habitats", _("Shaping habitats"), lines)


def _welfare(content: Catalogue) -> Topic:
    tuning = content.one(HabitatTuning)
    lines = [
        _("Welfare is a score out of {top}. It multiplies appeal by {least} to {most}.").format(
            top=TOP_WELFARE,
            least=short_figure(tuning.least_appeal),
            most=short_figure(tuning.most_appeal),
        ),
        _("A pair breeds at {least} to {most} of its usual speed, by its welfare.").format(
            least=percent(tuning.least_breeding), most=percent(tuning.most_breeding)
        ),
        _("Low welfare never kills. An animal in danger keeps {share} of its appeal.").format(
            share=percent(tuning.danger_appeal)
        ),
    ]
    parts = [
        (_("Ground"), _("Its best biome, at its ideal temperature.")),
        (
            _("Room"),
            _(
                "The cells that all its habitat's animals want. With {share} of them, nothing."
            ).format(share=percent(tuning.crowded_share)),
        ),
        (_("Group"), _("Neither too few nor too many of its species in the habitat.")),
        (
            _("Enrichment"),
            _("Different kinds that it likes, in the habitat. For full marks: {count}.").format(
                count=tuning.liked_kinds
            ),
        ),
        (
            _("Neighbours"),
            _(
                "With no companion it keeps {lonely}. Each other species takes off {stranger}, "
                "a predator next door {predator}, and one inside everything."
            ).format(
                lonely=percent(tuning.without_companion),
                stranger=percent(tuning.stranger_penalty),
                predator=percent(tuning.predator_next_door),
            ),
        ),
    ]
    entries = [
        Entry(name, percent(weight / sum(tuning.weights)), note)
        for (name, note), weight in zip(parts, tuning.weights, strict=True)
    ]
    return Topic("welfare", _("Welfare"), lines, entries)


def _walk(content: Catalogue) -> Topic:
    tuning = content.one(HabitatTuning)
    lines = [
        _("Visitors walk from the ticket office along the habitats' borders: a step a cell."),
        _(
            "After {steps} steps an animal counts for {half}, and never for less than {least}."
        ).format(
            steps=short_figure(tuning.halving_steps),
            half=percent((1 + tuning.far_appeal) / 2),
            least=percent(tuning.far_appeal),
        ),
        _("Near an amenity a step counts for {short}, and on a footbridge for {long}.").format(
            short=percent(tuning.amenity_step), long=percent(tuning.footbridge_step)
        ),
        _("A gift shop earns up to {share} more, by the appeal within {count} cells.").format(
            share=percent(tuning.shop_bonus), count=tuning.shop_reach
        ),
    ]
    return Topic("walk", _("The visitors' walk"), lines)


def _decorations(content: Catalogue) -> Topic:
    kinds = content.offered(DecorationKind)
    lines = [
        _("A decoration takes a cell, and works only on the biomes that suit it."),
        _("Enrichment goes in a habitat, an amenity on a walkway. Ornaments are for looks."),
        _("Research points unlock {locked} of the {count} kinds.").format(
            count=len(kinds), locked=sum(kind.research_points > 0 for kind in kinds)
        ),
        _("Removing one refunds {share}.").format(
            share=percent(content.one(LandTuning).refund_share)
        ),
    ]
    return Topic("decorations", _("Decorating"), lines)


def _trade(content: Catalogue) -> Topic:
    trade, auctions = content.one(TradeTuning), content.one(AuctionTuning)
    lines = [
        _("Labs restock every {time}, and buy any animal for {share} of its base price.").format(
            time=real_time(trade.lab_renewal_ticks), share=percent(trade.lab_buying_share)
        ),
        _("At auction you bid a secret maximum, and pay only what it takes to win."),
        _("The seller pays a fee of {share}, and has {time} to refuse the best bid.").format(
            share=percent(auctions.seller_fee), time=real_time(auctions.answer_ticks)
        ),
    ]
    return Topic("trade", _("Buying and selling"), lines)


def _world(content: Catalogue) -> Topic:
    cities = content.one(CityTuning)
    lines = [
        _("Cities within {km} km send visitors: the nearer and the larger, the more.").format(
            km=figure(cities.reach_km)
        ),
        _("At a relation of {top}, a city twins with you and adds {share} to its flow.").format(
            top=TOP_RELATION, share=percent(cities.twinning_factor - 1)
        ),
        _(
            "Research points enlarge the map, from {step}, and open the heliport, for {heliport}."
        ).format(
            step=figure(content.one(MapTuning).first_step_points),
            heliport=figure(content.one(TradeTuning).heliport_points),
        ),
    ]
    return Topic("world", _("Cities and the map"), lines)


def _ranger(content: Catalogue) -> Topic:
    ranger = content.one(RangerTuning)
    lines = [
        _("Expeditions bring money, gear and rescued animals. Some species come no other way."),
        _("Your ranger has {count} points of stamina, and regains one every {time}.").format(
            count=figure(ranger.most_stamina), time=real_time(ranger.stamina_ticks)
        ),
        _("A defeat costs {time} of rest, and the money won on that expedition.").format(
            time=real_time(content.one(BattleTuning).rest_ticks)
        ),
        *_hard_fights(content),
        _("A rescued animal is never above the level of your own research centre."),
        _("The bag holds {count} items.").format(
            count=figure(content.one(EquipmentTuning).bag_size)
        ),
    ]
    return Topic("ranger", _("Going on expeditions"), lines)


def _hard_fights(content: Catalogue) -> list[str]:
    if not any(each.heavy_chance for each in content.offered(HardZone)):
        return []
    blocked = percent(1 - content.one(BattleTuning).guard_factor)
    return [
        _("In hard zones, enemies announce heavy blows, and auto-resolve often loses."),
        _("A guard blocks {share} of a heavy blow, and staggers its dealer.").format(share=blocked),
        _("A hit on the enemy's weakness breaks the blow. A thrown item is always in time."),
        _("Clearing a hard zone adds a prize to the money won."),
    ]


def _time(content: Catalogue) -> Topic:
    care = content.one(CareTuning)
    lines = [
        _("A game hour lasts {hour}, a game day {day} and a season {season}.").format(
            hour=real_time(1),
            day=real_time(TICKS_A_DAY),
            season=real_time(TICKS_A_DAY * content.one(WorldTuning).season_days),
        ),
        _("The zoo runs without you. After {time} it goes on holiday, and its clock stops.").format(
            time=real_time(care.absence_ticks)
        ),
        _(
            "A danger that begins while you are away leaves you at least {time} on your return."
        ).format(time=real_time(care.return_ticks)),
    ]
    return Topic("time", _("Time, and being away"), lines)


def _dangers(content: Catalogue) -> Topic:
    lines = [_("A danger kills after the time shown, or later. Remove its cause and it ends.")]
    entries = [
        Entry(local(danger.name), real_time(danger.ticks), local(danger.remedy))
        for danger in sorted(content.table(Danger).values(), key=lambda danger: danger.ticks)
    ]
    return Topic("dangers", _("Dangers"), lines, entries)
