from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils.translation import gettext as _

from apps.content.admin import publishing
from apps.content.admin.forms import PublishForm
from apps.content.models import Release
from apps.core.admin import ReadOnlyAdmin


class ReleaseAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "published_at", "author", "note"]
    list_select_related = ["author"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Release]:
        return super().get_queryset(request).defer("pack")

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.publish_view)
        return [path("publish/", view, name="content_release_publish"), *super().get_urls()]

    def publish_view(self, request: HttpRequest) -> HttpResponse:
        if not publishing.may_publish(request):
            raise PermissionDenied
        form = PublishForm(request.POST if request.method == "POST" else None)
        if form.is_valid() and publishing.publish_and_report(request, form.cleaned_data["note"]):
            return redirect("admin:content_release_changelist")
        context = {
            **self.admin_site.each_context(request),
            "title": _("Unpublished changes"),
            "form": form,
            "changes": list(publishing.pending_rows()),
            "problems": list(publishing.draft_problems()),
        }
        return TemplateResponse(request, "studio/publish.html", context)
