from django.urls import path

from apps.pages.inbox import views

urlpatterns = [
    path("notifications/<int:notification_id>/", views.look, name="open_notification"),
    path("notifications/settings/", views.settings, name="notification_settings"),
]
