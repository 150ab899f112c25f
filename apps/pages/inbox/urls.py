from django.urls import path

from apps.pages.inbox import views

urlpatterns = [
    path("notifications/", views.inbox, name="inbox"),
    path("notifications/<int:notification_id>/follow/", views.follow, name="follow_notification"),
    path("notifications/<int:notification_id>/read/", views.read, name="read_notification"),
    path("notifications/read/", views.read_all, name="read_notifications"),
    path("notifications/kinds/", views.choose, name="choose_notifications"),
    path("notifications/<int:notification_id>/", views.look, name="open_notification"),
    path("notifications/settings/", views.settings, name="notification_settings"),
]
