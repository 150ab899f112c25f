from django.contrib import admin
from django.urls import path

from apps.accounts.languages import set_language
from apps.operators.admin.dashboard import dashboard
from apps.operators.admin.players import find_players, player_page
from apps.studio.views import (
    calendar,
    discarded,
    making,
    odds,
    publishing,
    search,
    simulations,
    starter,
    transfer,
)

urlpatterns = [
    path("language/", set_language, name="studio_language"),
    path("operations/", dashboard, name="operations"),
    path("players/", find_players, name="players"),
    path("players/<int:number>/", player_page, name="player_page"),
    path("calendar/", calendar.calendar, name="studio_calendar"),
    path("calendar/<int:number>/", calendar.scheduled_release, name="studio_scheduled"),
    path("starter/", starter.starter_update, name="studio_starter"),
    path("search/", search.search, name="studio_search"),
    path("odds/<slug:table>/<slug:key>/", odds.show, name="studio_odds"),
    path("draft/", publishing.publish, name="studio_publish"),
    path("draft/discard/", publishing.discard, name="studio_discard"),
    path("draft/discarded/<int:number>/", discarded.discarded, name="studio_discarded"),
    path("releases/<int:number>/", publishing.release, name="studio_release"),
    path("releases/<int:number>/roll-back/", publishing.roll_back, name="studio_roll_back"),
    path("new-sprite/", making.import_sprite, name="studio_sprite_import"),
    path("new-sprite/preview/", making.preview_sprite, name="studio_sprite_preview"),
    path("new-species/", making.new_species, name="studio_new_species"),
    path("new-species/preview/", making.preview_species, name="studio_species_preview"),
    path("transfer/", transfer.transfer, name="studio_transfer"),
    path("simulations/", simulations.index, name="studio_simulations"),
    path("simulations/<int:number>/", simulations.show, name="studio_simulation"),
    path(
        "simulations/<int:number>/progress/",
        simulations.progress,
        name="studio_simulation_progress",
    ),
    path("simulations/<int:number>/stop/", simulations.stop, name="studio_simulation_stop"),
    path(
        "simulations/<int:number>/report/", simulations.download, name="studio_simulation_download"
    ),
    path("", admin.site.urls),
]
