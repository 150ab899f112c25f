"""The world that is kept of each version: an hour of play, stopped with business under way."""

from django.apps import apps
from django.db.models import F

from apps.accounts.models import User
from apps.accounts.operations import Role, create_staff
from apps.accounts.tokens import owner_of, store_token
from apps.cities.operations.deals import start_campaign
from apps.cities.rules.content import Campaign
from apps.content.operations import publish
from apps.content.queries import live_content
from apps.equipment.models import Item
from apps.game.operations.tick import run_tick
from apps.game.queries.audit import audit
from apps.operators.models import Channel
from apps.operators.operations import invitations, legal, switches
from apps.operators.operations.logbook import Operator
from apps.shops.operations import open_shop
from apps.simulation.pacing.first_hour import play_first_hour
from apps.simulation.pacing.run import newcomer
from apps.trade.operations.buying import place_bid
from apps.trade.operations.selling import set_newborn_reserve
from apps.world.queries import current_tick
from apps.zoo.models import Animal, Species, Zoo
from apps.zoo.operations import actions
from apps.zoo.queries import LIVING, sites_in_view
from apps.zoo.rules.content import Species as SpeciesSpec
from tests.support.game import PASSWORD, new_zoo, place_starters
from tests.support.labs import buy_from_lab, nearest_shelf
from tests.support.market import put_up
from tests.support.ranger import set_out, zones_of

PLAYER = "newcomer"
TOKEN = "5eed" * 10
EDITED_SPECIES = "rabbit"
_COUNTED = "zoo.JournalEntry", "zoo.LedgerLine", "trade.Lot", "trade.Sale", "trade.Delivery"


def play():
    play_first_hour(newcomer(live_content()), 0, run_tick)
    user = User.objects.get(username=PLAYER)
    user.set_password(PASSWORD)
    user.save()
    store_token(user, TOKEN)
    _leave_business_open(user.zoo, new_zoo("rivale", "Zoo de l'Étang"))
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


def _work_in_the_admin():
    """A second release, and an edit that is not published."""
    create_staff("keeper", *Role)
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
    }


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
