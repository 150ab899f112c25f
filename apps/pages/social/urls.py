from django.urls import include, path

from apps.pages.social.views import friends, invite, leaderboard, public_link, visit

urlpatterns = [
    path("friends/", friends.friends, name="friends"),
    path("friends/invite/", invite.invite, name="invite"),
    path("friends/invite/renew/", invite.renew_link, name="renew_link"),
    path("friends/ask/", friends.ask_friend, name="ask_friend"),
    path("friends/<int:site_id>/accept/", friends.accept_friend, name="accept_friend"),
    path("friends/<int:site_id>/decline/", friends.decline_friend, name="decline_friend"),
    path(
        "friends/<int:site_id>/cancel/", friends.cancel_friend_request, name="cancel_friend_request"
    ),
    path("friends/<int:site_id>/remove/", friends.unfriend, name="unfriend"),
    path("friends/public-link/open/", public_link.open_public_link, name="open_public_link"),
    path("friends/public-link/renew/", public_link.renew_public_link, name="renew_public_link"),
    path("friends/public-link/close/", public_link.close_public_link, name="close_public_link"),
    path("visit/<slug:key>/", public_link.public_zoo, name="public_zoo"),
    path("zoos/", leaderboard.leaderboard, name="leaderboard"),
    path("zoos/<int:site_id>/", visit.visit, name="visit"),
    path("", include("apps.pages.social.club_urls")),
    path("", include("apps.pages.social.text_urls")),
]
