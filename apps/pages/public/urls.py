from django.urls import path

from apps.pages.public import assets, views

urlpatterns = [
    path("", views.home, name="home"),
    path("healthz", views.health, name="health"),
    path("palette/<slug:digest>.css", assets.palette, name="palette"),
    path("sprites/<slug:key>/<slug:digest>.svg", assets.sprites, name="sprites"),
    path("coats/<slug:coat>/<slug:key>/<slug:digest>.svg", assets.coats, name="coats"),
    path(
        "scenery/<slug:season>/<slug:hour>/<slug:key>/<slug:digest>.svg",
        assets.scenery,
        name="scenery",
    ),
    path("legal/", views.legal, name="legal"),
]
