from django.urls import path

from apps.pages.phone import installing, views

urlpatterns = [
    path("manifest.webmanifest", installing.manifest, name="manifest"),
    path("service-worker.js", installing.service_worker, name="service_worker"),
    path("offline/", installing.offline, name="offline"),
    path("push/devices/", views.add_device, name="add_device"),
    path("push/devices/remove/", views.remove_device, name="remove_device"),
    path("push/devices/test/", views.ask_for_test, name="test_device"),
    path("push/quiet-hours/", views.set_quiet_hours, name="set_quiet_hours"),
]
