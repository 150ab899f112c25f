from django.urls import include, path

SCREENS = (
    *("public", "account", "phone", "zoo", "world", "market", "ranger", "office"),
    *("missions", "social", "inbox"),
)

urlpatterns = [path("", include(f"apps.pages.{screen}.urls")) for screen in SCREENS]
