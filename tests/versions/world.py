"""The world that is kept of each version: an hour of play, stopped with business under way."""

from datetime import UTC, datetime

from django.apps import apps
from django.db.models import F

from apps.accounts.models import User
from apps.accounts.operations import Role, create_staff
from apps.accounts.tokens import owner_of, store_token
from apps.cities.operations.deals import start_campaign
from apps.cities.rules.content import Campaign
from apps.conservation.operations import release_animal
from apps.content.operations import publish
from apps.content.queries import live_content
from apps.equipment.models import Item
from apps.game.operations.tick import run_tick
from apps.game.queries.audit import audit
from apps.genetics.rules.heredity import Genome
from apps.operators.models import Channel
from apps.operators.operations import invitations, legal, switches
from apps.operators.operations.logbook import Operator
from apps.prestige.operations import donate
from apps.shops.operations import open_shop
from apps.simulation.pacing.first_hour import play_first_hour
from apps.simulation.pacing.run import newcomer
from apps.social.operations.clubs.founding import found_club
from apps.social.operations.conversations import write_message
from apps.social.operations.guestbooks import sign_guestbook
from apps.social.rules.club_content import BadgeColours, Emblem
from apps.studio.scheduling import schedule
from apps.trade.operations.buying import place_bid
from apps.trade.operations.selling import set_newborn_reserve
from apps.world.queries import current_tick
from apps.zoo.models import Animal, Species, Zoo
from apps.zoo.operations import actions, bloodlines, habitats
from apps.zoo.queries import LIVING, estate_of, sites_in_view
from apps.zoo.rules import grid
from apps.zoo.rules.content import Species as SpeciesSpec
from apps.zoo.rules.habitats.layout import survey
from tests.support.ads import ask_for
from tests.support.clubs import enrol
from tests.support.friends import befriend
from tests.support.game import PASSWORD, give_animal, new_zoo, place_starters
from tests.support.labs import buy_from_lab, nearest_shelf
from tests.support.market import put_up
from tests.support.missions import home_bred, offers_for
from tests.support.periods import add_period
from tests.support.ranger import set_out, zones_of

PLAYER = "newcomer"
TOKEN = "5eed" * 10
EDITED_SPECIES = "rabbit"
_COUNTED = "zoo.JournalEntry", "zoo.LedgerLine", "trade.Lot", "trade.Sale", "trade.Delivery"
_VALUES = {
    "zoo.Zoo": "serial prestige",
    "zoo.Animal": "zoo__serial name coat carried genes tested",
    "zoo.Decoration": "zoo__serial kind x y",
    "trade.Ad": "zoo__serial species price status",
    "social.Member": "zoo__serial club__name",
    "social.PrivateMessage": "text",
    "social.GuestbookEntry": "stamp text",
    "contracts.Contract": "zoo__serial kind species target offers",
    "conservation.Entry": "zoo__serial points",
    "studio.ScheduledRelease": "outcome",
}


def play():
    play_first_hour(newcomer(live_content()), 0, run_tick)
    user = User.objects.get(username=PLAYER)
    user.set_password(PASSWORD)
    user.save()
    store_token(user, TOKEN)
    rival = new_zoo("rivale", "Zoo de l'Étang")
    _leave_business_open(user.zoo, rival)
    _breed_and_decorate(user.zoo)
    _play_together(user.zoo, rival)
    _take_on_missions(user.zoo)
    actions.set_holiday(new_zoo("absent").pk, True)
    _work_in_the_admin()
    assert audit() == []


def _leave_business_open(zoo, rival):
    content = live_content()
    price = content.get(SpeciesSpec, EDITED_SPECIES).price
    place_starters(rival)
    for each in zoo, rival:
        actions.grant(each.pk, 20_000, 0)
        actions.buy_sale_slot(each.pk)
    place_bid(rival.pk, put_up(zoo, price).id, 2 * price)
    place_bid(zoo.pk, put_up(rival, price).id, 2 * price)
    buy_from_lab(rival, min(nearest_shelf(rival).offers, key=lambda offer: not offer.always).key)
    city = sites_in_view(zoo, content).filter(kind="city").earliest("pk")
    start_campaign(zoo.pk, city.pk, content.offered(Campaign)[0].key)
    set_newborn_reserve(zoo.pk, EDITED_SPECIES, price)
    open_shop(zoo.pk, zones_of(zoo)[0])
    set_out(rival)


def _breed_and_decorate(zoo):
    genome = Genome(carried="albino", genes="2" * 18)
    carrier = give_animal(zoo, EDITED_SPECIES, genome=genome, tested=True)
    bloodlines.name_animal(zoo.pk, carrier.id, "Perle")
    estate = estate_of(zoo.pk)
    habitats.name_habitat(zoo.pk, survey(estate, live_content()).habitats[0].id, "Le Pré")
    habitats.decorate(zoo.pk, "bench", *min(grid.free_cells(estate)))


def _play_together(zoo, rival):
    befriend(zoo, rival)
    write_message(rival.pk, zoo.site_id, "À bientôt !")
    sign_guestbook(rival.pk, zoo.site_id, "bravo", "Quel zoo !")
    badge = (live_content().offered(spec)[0].key for spec in (Emblem, BadgeColours))
    found_club(zoo.pk, "Les Loutres", "", *badge)
    enrol(zoo, rival)
    ask_for(rival, live_content().get(SpeciesSpec, "duck").price, "duck")


def _take_on_missions(zoo):
    offers_for(zoo)
    release_animal(zoo.pk, home_bred(zoo).id)
    donate(zoo.pk)


def _work_in_the_admin():
    """A second release, one that is scheduled, and an edit that is not published."""
    create_staff("keeper", *Role)
    add_period(first_day="2999-01-01", last_day="2999-01-31", decorations=["snowman"])
    schedule(datetime(2998, 12, 1, tzinfo=UTC), User.objects.get(username="keeper").pk)
    edited = Species.objects.filter(key=EDITED_SPECIES)
    edited.update(price=F("price") + 1)
    publish()
    edited.update(price=F("price") + 1)
    operator = Operator("keeper", Channel.ADMIN)
    switches.announce(operator, "Welcome!", "Bienvenue !")
    legal.edit_legal_page(operator, "# Terms", "# Conditions")
    invitations.invite(operator, places=2, days=14)


def facts(tokens=(TOKEN,)):
    """What every later version must find. Only ever add to them."""
    zoos = Zoo.objects.select_related("site").order_by("serial")
    return {
        "tick": current_tick(),
        "zoos": [zoo_facts(zoo) for zoo in zoos],
        "tokens": {owner_of(token).username: token for token in tokens},
        "live_price": live_content().get(SpeciesSpec, EDITED_SPECIES).price,
        "draft_price": Species.objects.get(key=EDITED_SPECIES).price,
        "rows": {label: apps.get_model(label).objects.count() for label in _COUNTED},
        "values": {label: _values(label, names) for label, names in _VALUES.items()},
    }


def _values(label, names):
    rows = apps.get_model(label).objects.values_list(*names.split())
    return sorted(map(list, rows), key=repr)


def zoo_facts(zoo):
    animals = Animal.objects.filter(zoo=zoo, state__in=LIVING)
    return {
        "name": zoo.site.name,
        "coins": zoo.coins,
        "research": zoo.research,
        "cells": zoo.cells.count(),
        "buildings": sorted(f"{each.kind} {each.level}" for each in zoo.buildings.all()),
        "animals": sorted(f"{each.species} {each.name}" for each in animals),
        "items": sorted(
            Item.objects.filter(zoo=zoo).exclude(place="shop").values_list("name_fr", flat=True)
        ),
    }
