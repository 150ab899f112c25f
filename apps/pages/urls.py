from django.contrib.auth.views import LogoutView
from django.urls import include, path
from django.views.i18n import set_language

from apps.pages.views import accounts, animals, buildings, labs, land, public, records, zoo

urlpatterns = [
    path("", public.home, name="home"),
    path("healthz", public.health, name="health"),
    path("sprites/<slug:digest>.svg", public.sprites, name="sprites"),
    path("language/", set_language, name="set_language"),
    path("sign-up/", accounts.sign_up, name="sign_up"),
    path("login/", accounts.log_in, name="login"),
    path("logout/", LogoutView.as_view(), name="logout"),
    path("found/", accounts.found, name="found"),
    path("zoo/", zoo.zoo, name="zoo"),
    path("zoo/claim/", zoo.claim, name="claim"),
    path("zoo/holiday/", zoo.holiday, name="holiday"),
    path("zoo/presence/", zoo.presence, name="presence"),
    path("zoo/shelter/", zoo.shelter, name="shelter"),
    path("animals/feed/", animals.feed, name="feed"),
    path("animals/<int:animal_id>/pause/", animals.pause, name="pause"),
    path("animals/<int:animal_id>/place/", animals.place, name="place"),
    path("animals/<int:animal_id>/sell/", animals.sell, name="sell"),
    path("animals/<int:animal_id>/take-back/", animals.take_back, name="take_back"),
    path("buildings/", buildings.build, name="build"),
    path("buildings/<int:building_id>/demolish/", buildings.demolish, name="demolish"),
    path("buildings/<int:building_id>/move/", buildings.move, name="move_building"),
    path("buildings/<int:building_id>/upgrade/", buildings.upgrade, name="upgrade"),
    path("land/biome/", land.biome, name="biome"),
    path("land/buy/", land.buy_cell, name="buy_cell"),
    path("land/temperature/", land.temperature, name="temperature"),
    path("labs/", labs.labs, name="labs"),
    path("labs/<int:lab_id>/buy/", labs.buy, name="buy_offer"),
    path("journal/", records.journal, name="journal"),
    path("finance/", records.finance, name="finance"),
    path("", include("apps.pages.ranger_urls")),
]
