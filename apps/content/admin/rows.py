from typing import Any, NamedTuple, cast

from django.contrib import admin, messages
from django.contrib.admin.utils import NestedObjects, flatten_fieldsets, unquote
from django.core.exceptions import PermissionDenied
from django.db import DEFAULT_DB_ALIAS, models, transaction
from django.forms import model_to_dict
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.utils.html import format_html
from django.utils.text import capfirst
from django.utils.translation import gettext, gettext_lazy

from apps.content.admin.forms import FIELD_OVERRIDES, ContentForm, ListedForm
from apps.content.admin.formsets import PostedRows
from apps.content.admin.links import add_url, duplicate_url, row_url, url_of
from apps.content.admin.site import ContentSite, draft_of, may_publish
from apps.content.models import ContentRow, NamedRow, TuningRow
from apps.content.operations import follow_new_key, lock_draft, note_deletion, note_edits
from apps.content.rows_field import RowsField
from apps.content.rules.catalogue import ONLY_KEY


class Referrer(NamedTuple):
    table: str
    name: str
    url: str


class ContentAdmin(admin.ModelAdmin[Any]):
    """Edits any content model as it stands.

    `columns` adds to the list, where numbers can be edited. Fields that `fieldsets` leaves out
    come first on the form, so none can be forgotten.
    """

    columns: list[Any] = []
    change_form_template = "studio/change_form.html"
    form = ContentForm
    formfield_overrides = FIELD_OVERRIDES
    list_per_page = 50

    def __init__(self, model: type[ContentRow], admin_site: admin.AdminSite) -> None:
        super().__init__(model, admin_site)
        key = ["key"] if issubclass(model, NamedRow) else []
        more = [] if self.has_fixed_keys else ["publication", "duplicate"]
        self.list_display = ["__str__", *self.columns, *key, "used_by", *more]
        numbers = models.IntegerField | models.FloatField
        self.list_editable = [  # type: ignore[misc]
            field.name
            for field in model.own_fields()
            if field.name in self.columns and isinstance(field, numbers)
        ]

    @property
    def has_fixed_keys(self) -> bool:
        return bool(self.model.spec.fixed_keys)

    # The list

    @admin.display(description=gettext_lazy("status"), ordering="retired")
    def publication(self, row: ContentRow) -> str:
        if row.retired:
            return gettext("Retired")
        if row.published:
            return gettext("Published")
        return gettext("Not ready") if row.not_ready else gettext("New")

    @admin.display(description=gettext_lazy("used by"))
    def used_by(self, row: Any) -> str:
        count = len(row.users)
        return format_html('<a href="{}#used-by">{}</a>', url_of(row), count) if count else "—"

    @admin.display(description="")
    def duplicate(self, row: ContentRow) -> str:
        return format_html('<a href="{}">{}</a>', duplicate_url(row), gettext("Duplicate"))

    def get_list_filter(self, request: HttpRequest) -> list[Any]:
        states = [] if self.has_fixed_keys else ["published", "retired", "not_ready"]
        return [*self.list_filter, *(name for name in states if name not in self.list_filter)]

    def get_search_fields(self, request: HttpRequest) -> list[str]:
        return ["key", *(["name_en", "name_fr"] if issubclass(self.model, NamedRow) else [])]

    def get_changelist_form(self, request: HttpRequest, **kwargs: Any) -> Any:
        return super().get_changelist_form(request, **{"form": ListedForm, **kwargs})

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if issubclass(self.model, TuningRow) and (url := row_url(self.model, ONLY_KEY)):
            return redirect(url)
        if request.method == "POST":
            with transaction.atomic():
                lock_draft()
                self._leave_out_deleted_rows(request)
                response = super().changelist_view(request, extra_context)
        else:
            response = super().changelist_view(request, extra_context)
        if listing := (getattr(response, "context_data", None) or {}).get("cl"):
            cast(Any, response).context_data["title"] = capfirst(self.opts.verbose_name_plural)
            if listing.formset and listing.formset.is_bound:
                # Django pairs rows and forms by position, and rows may have been added since.
                listing.result_list = [form.instance for form in listing.formset.forms]
            users = draft_of(request).users()
            for row in listing.result_list:
                row.users = users[row.id_in_packs]
        return response

    def _leave_out_deleted_rows(self, request: HttpRequest) -> None:
        ids = self.model._default_manager.values_list("pk", flat=True)
        rows = PostedRows(request.POST, "form", ids)
        if rows.gone and "_save" in request.POST:
            request.POST = rows.rearranged(as_new=[])  # type: ignore[assignment]
            sentence = gettext("Rows that were deleted while this list was open were not saved.")
            self.message_user(request, sentence, messages.WARNING)

    # The form

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> list[Any]:
        declared = list(self.fieldsets or [])
        handled = [*flatten_fieldsets(declared), *(self.get_exclude(request, obj) or [])]
        names = [field.name for field in self.model.own_fields()]
        if not self.has_fixed_keys:
            names = ["key", *names, "retired", *([] if obj and obj.published else ["not_ready"])]
        rest = [name for name in names if name not in handled]
        return [(None, {"fields": rest}), *declared] if rest else declared

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return [*self.readonly_fields, *(["key"] if obj and obj.published else [])]

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        original = self.get_object(request, request.GET.get("duplicate", ""))
        if original is None:
            return super().get_changeform_initial_data(request)
        copied = model_to_dict(original, [field.name for field in self.model.own_fields()])
        return copied | {"key": original.free_key(["key"])}

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        context["show_publish"] = may_publish(request)
        # Django's own titles ignore French elision and gender.
        context["title"] = capfirst(self.opts.verbose_name)
        context["subtitle"] = context["subtitle"] or gettext("New row")
        if row := context["original"]:
            users = draft_of(request).users()[row.id_in_packs]
            context["users"] = [
                Referrer(str(u._meta.verbose_name), str(u), url_of(u)) for u in users
            ]
            context["duplicate_url"] = self.has_add_permission(request) and duplicate_url(row)
        return super().render_change_form(request, context, *args, **kwargs)

    def changeform_view(
        self,
        request: HttpRequest,
        object_id: str | None = None,
        form_url: str = "",
        extra_context: Any = None,
    ) -> HttpResponse:
        """The edit is saved before publishing starts, so a refusal leaves it in the draft."""
        publishing = "_publish" in request.POST
        if publishing and not may_publish(request):
            raise PermissionDenied
        if request.method == "POST":
            with transaction.atomic():
                lock_draft()
                if object_id and self._is_gone(request, object_id):
                    object_id, form_url = None, add_url(self.model)
                response = super().changeform_view(request, object_id, form_url, extra_context)
        else:
            response = super().changeform_view(request, object_id, form_url, extra_context)
        if publishing and isinstance(response, HttpResponseRedirect):
            return cast(ContentSite, self.admin_site).publish_saved(request) or response
        return response

    def _is_gone(self, request: HttpRequest, object_id: str) -> bool:
        """Its form is then shown again as that of a new row, with what was typed."""
        return "initial-key" in request.POST and not self.get_object(request, unquote(object_id))

    def get_object(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        """Saves take turns, so that the second one sees the first."""
        if request.method == "POST":
            lock_draft()
        return super().get_object(request, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if change and form.initial.get("key", obj.key) != obj.key:
            follow_new_key((obj.spec.table, form.initial["key"]), obj.key)
        if form.has_changed() and request.user.pk:
            note_edits(request.user.pk, [obj.id_in_packs])

    def save_formset(self, request: HttpRequest, form: Any, formset: Any, change: bool) -> None:
        deleted = [each.instance.pk for each in formset.deleted_forms]
        note_deletion(request.user.pk, formset.model._default_manager.filter(pk__in=deleted))
        saved = formset.save()
        if request.user.pk:
            note_edits(request.user.pk, [row.id_in_packs for row in saved])

    # What may be added or deleted

    def has_add_permission(self, request: HttpRequest) -> bool:
        return not self.has_fixed_keys and super().has_add_permission(request)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        kept = self.has_fixed_keys or (obj and obj.published)
        return not kept and super().has_delete_permission(request, obj)

    def delete_model(self, request: HttpRequest, obj: Any) -> None:
        note_deletion(request.user.pk, _with_their_parts([obj]))
        super().delete_model(request, obj)

    def delete_queryset(self, request: HttpRequest, queryset: Any) -> None:
        note_deletion(request.user.pk, _with_their_parts(queryset))
        super().delete_queryset(request, queryset)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        rows, counts, forbidden, protected = super().get_deleted_objects(objs, request)
        if any(row.published for row in objs):
            forbidden = {gettext("Published rows. Retire them instead.")}
        return rows, counts, forbidden, [*protected, *self._naming_in_a_table(objs, request)]

    def _naming_in_a_table(self, rows: Any, request: HttpRequest) -> list[str]:
        """Drop tables, habitats and the like have no foreign key to protect what they name."""
        going, users = {row.id_in_packs for row in rows}, draft_of(request).users()
        return [
            format_html('<a href="{}">{}</a> · {}', url_of(user), user, field.verbose_name)
            for user in dict.fromkeys(user for row_id in sorted(going) for user in users[row_id])
            for field in user.own_fields()
            if isinstance(field, RowsField) and user.id_in_packs not in going
            if any(going & set(field.references(line)) for line in getattr(user, field.name))
        ]


def _with_their_parts(rows: Any) -> list[Any]:
    """With the rows that deleting them takes along."""
    collector = NestedObjects(using=DEFAULT_DB_ALIAS)
    collector.collect(list(rows))
    return [row for found in collector.model_objs.values() for row in found]
