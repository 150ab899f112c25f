from django.urls import path

from apps.pages.world.views import actions, labs, screen, starting_over

urlpatterns = [
    path("labs/", labs.labs, name="labs"),
    path("labs/<int:lab_id>/buy/", labs.buy, name="buy_offer"),
    path("world/", screen.world, name="world"),
    path("world/ground/<int:zoom>.svg", screen.ground, name="world_ground"),
    path(
        "world/sites/<slug:hour>/<slug:key>/<slug:digest>.svg",
        screen.site_sprites,
        name="site_sprites",
    ),
    path("world/enlarge/", actions.enlarge, name="enlarge_map"),
    path("world/heliport/", actions.open_heliport, name="open_heliport"),
    path("world/<int:site_id>/search/", actions.discover, name="discover"),
    path("cities/<int:city_id>/campaign/", actions.start_campaign, name="start_campaign"),
    path("cities/<int:city_id>/food/", actions.buy_food, name="buy_food"),
    path("animals/<int:animal_id>/airlift/", actions.airlift, name="airlift"),
    path("start-over/", starting_over.ask, name="start_over"),
    path("start-over/confirm/", starting_over.confirm, name="confirm_start_over"),
]
