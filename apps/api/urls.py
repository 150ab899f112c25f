from django.urls import path, re_path
from drf_spectacular.views import SpectacularAPIView

from apps.api.endpoints import NoSuchRoute
from apps.api.views import (
    animals,
    buildings,
    catalogue,
    labs,
    land,
    objectives,
    records,
    world,
    zoo,
)

app_name = "api"

urlpatterns = [
    path("schema/", SpectacularAPIView.as_view(), name="schema"),
    path("zoo/", zoo.ReadZoo.as_view()),
    path("zoo/holiday/", zoo.SetHoliday.as_view()),
    path("zoo/presence/", zoo.NotePresence.as_view()),
    path("zoo/feed/", animals.FeedAnimals.as_view()),
    path("zoo/shelter/", animals.AskShelter.as_view()),
    path("animals/<int:animal_id>/place/", animals.PlaceAnimal.as_view()),
    path("animals/<int:animal_id>/take-back/", animals.TakeBackAnimal.as_view()),
    path("animals/<int:animal_id>/pause/", animals.PausePair.as_view()),
    path("animals/<int:animal_id>/sell/", animals.SellAnimal.as_view()),
    path("buildings/", buildings.Build.as_view()),
    path("buildings/<int:building_id>/upgrade/", buildings.UpgradeBuilding.as_view()),
    path("buildings/<int:building_id>/move/", buildings.MoveBuilding.as_view()),
    path("buildings/<int:building_id>/demolish/", buildings.DemolishBuilding.as_view()),
    path("cells/buy/", land.BuyCell.as_view()),
    path("cells/biome/", land.ChangeBiome.as_view()),
    path("cells/temperature/", land.ChangeTemperature.as_view()),
    path("world/", world.ReadWorld.as_view()),
    path("labs/", labs.ListLabs.as_view()),
    path("labs/<int:lab_id>/buy/", labs.BuyFromLab.as_view()),
    path("objectives/current/", objectives.ReadObjective.as_view()),
    path("objectives/<slug:key>/claim/", objectives.ClaimObjective.as_view()),
    path("journal/", records.ReadJournal.as_view()),
    path("ledger/", records.ReadLedger.as_view()),
    path("species/", catalogue.ListSpecies.as_view()),
    path("biomes/", catalogue.ListBiomes.as_view()),
    path("building-kinds/", catalogue.ListBuildingKinds.as_view()),
    re_path("", NoSuchRoute.as_view()),
]
