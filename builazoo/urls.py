from django.urls import include, path

from apps.operators.metrics.views import metrics

urlpatterns = [
    path("admin/", include("apps.studio.urls")),
    path("api/v1/", include("apps.api.urls")),
    path("metrics", metrics, name="metrics"),
    path("", include("apps.pages.urls")),
]
