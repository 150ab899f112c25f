from django.urls import include, path

from apps.pages.social.views import friends, leaderboard, visit

urlpatterns = [
    path("friends/", friends.friends, name="friends"),
    path("zoos/", leaderboard.leaderboard, name="leaderboard"),
    path("zoos/<int:site_id>/", visit.visit, name="visit"),
    path("", include("apps.pages.social.club_urls")),
    path("", include("apps.pages.social.text_urls")),
]
