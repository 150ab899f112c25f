from django.urls import include, path

urlpatterns = [
    path("admin/", include("apps.studio.urls")),
    path("api/v1/", include("apps.api.urls")),
    path("", include("apps.pages.urls")),
]
