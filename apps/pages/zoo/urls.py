from django.urls import path

from apps.pages.zoo.views import animals, avatars, buildings, habitats, land, screen

urlpatterns = [
    path("zoo/", screen.zoo, name="zoo"),
    path("zoo/avatar/", avatars.avatars, name="avatars"),
    path("zoo/avatar/choose/", avatars.choose, name="choose_avatar"),
    path("zoo/absence/read/", screen.put_away, name="put_absence_away"),
    path("zoo/forecast/", screen.forecast, name="forecast"),
    path("zoo/holiday/", screen.holiday, name="holiday"),
    path("zoo/presence/", screen.presence, name="presence"),
    path("zoo/shelter/", screen.shelter, name="shelter"),
    path("zoo/rearrange/", habitats.rearrange, name="rearrange"),
    path("animals/feed/", animals.feed, name="feed"),
    path("animals/<int:animal_id>/pause/", animals.pause, name="pause"),
    path("animals/<int:animal_id>/place/", animals.place, name="place"),
    path("animals/<int:animal_id>/sell/", animals.sell, name="sell"),
    path("animals/<int:animal_id>/take-back/", animals.take_back, name="take_back"),
    path("buildings/", buildings.build, name="build"),
    path("buildings/<int:building_id>/demolish/", buildings.demolish, name="demolish"),
    path("buildings/<int:building_id>/move/", buildings.move, name="move_building"),
    path("buildings/<int:building_id>/upgrade/", buildings.upgrade, name="upgrade"),
    path("decorations/", habitats.decorate, name="decorate"),
    path("decorations/unlock/", habitats.unlock_decoration, name="unlock_decoration"),
    path(
        "decorations/<int:decoration_id>/remove/",
        habitats.remove_decoration,
        name="remove_decoration",
    ),
    path("habitats/<int:habitat_id>/name/", habitats.name_habitat, name="name_habitat"),
    path("land/biome/", land.biome, name="biome"),
    path("land/buy/", land.buy_cell, name="buy_cell"),
    path("land/temperature/", land.temperature, name="temperature"),
]
