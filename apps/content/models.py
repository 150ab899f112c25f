from collections.abc import Collection, Iterable
from itertools import chain, count
from typing import Any, ClassVar, Self, cast

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import RegexValidator
from django.db import models
from django.utils.text import capfirst
from django.utils.translation import get_language, gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from apps.content import fields
from apps.content.columns import Reference
from apps.content.rows_field import RowsField
from apps.content.rules import periods
from apps.content.rules.catalogue import Spec, build
from apps.content.rules.changes import RowId, by_id
from apps.content.rules.packs import Row, unpack
from apps.core.rules.text import Text

# Leaves room in a key for a number.
_LONGEST_STEM = 90
_DRAFT_ONLY = ("id", "published", "not_ready")


class Release(models.Model):
    """The whole catalogue as it was published. The highest number is live."""

    number = models.PositiveIntegerField(_("number"), primary_key=True)
    pack = models.JSONField(editable=False)
    digest = models.CharField(max_length=64, editable=False)
    note = models.CharField(_("note"), max_length=300, blank=True)
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        verbose_name=_("author"),
    )
    published_at = models.DateTimeField(_("published on"), auto_now_add=True)
    # The day on which the game reads its periods. A scratch world has none.
    day = models.DateField(null=True, editable=False)
    # It repeats the release before it, on a day when a period begins or ends.
    by_calendar = models.BooleanField(default=False, editable=False)

    class Meta:
        verbose_name = _("release")
        verbose_name_plural = _("releases")
        ordering = ["-number"]
        default_permissions = ["view", "add"]

    def __str__(self) -> str:
        return gettext("Release {number}").format(number=self.number)

    def save(self, **kwargs: Any) -> None:
        """Only ever insert: a release never changes."""
        super().save(**{**kwargs, "force_insert": True})

    @property
    def made_by(self) -> str:
        if self.by_calendar:
            return gettext("The calendar")
        return str(self.author or gettext("Starter content"))


class DraftEdit(models.Model):
    """A designer has changed a row since it was last published."""

    table = models.CharField(max_length=40)
    key = models.CharField(max_length=100)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint("table", "key", "author", name="one_edit_a_row")]

    def __str__(self) -> str:
        return f"{self.table} {self.key}"


class Discard(models.Model):
    """Unpublished rows as they were when `author` discarded or deleted them."""

    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    discarded_at = models.DateTimeField(auto_now_add=True)
    # The one that was live.
    release = models.PositiveIntegerField()
    pack = models.JSONField()

    class Meta:
        default_permissions = ()
        ordering = ["-id"]

    def __str__(self) -> str:
        return f"Discard {self.pk}"

    @property
    def rows(self) -> dict[RowId, Row]:
        return by_id(unpack(self.pack))


class LostEdit(models.Model):
    """A `DraftEdit` whose row was discarded. Its author sees a notice until they are `told`."""

    discard = models.ForeignKey(Discard, models.CASCADE, related_name="edits")
    table = models.CharField(max_length=40)
    key = models.CharField(max_length=100)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    told = models.BooleanField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.table} {self.key}"


class Export(models.Model):
    """The draft as it was exported, to tell later which cells of a file were changed."""

    MARK_LENGTH = 13

    mark = models.CharField(max_length=MARK_LENGTH, unique=True)
    exported_at = models.DateTimeField(auto_now=True)
    # The one that was live.
    release = models.PositiveIntegerField()
    pack = models.JSONField()

    class Meta:
        default_permissions = ()
        ordering = ["-exported_at", "-id"]

    def __str__(self) -> str:
        return self.mark


class Starter(models.Model):
    """At most one row: the starter content that `setup` last saw, once an upgrade changes it."""

    pack = models.JSONField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return "Starter"


class Answer(models.TextChoices):
    TAKEN = "taken", "taken"
    DECLINED = "declined", "declined"


class StarterChanges(models.QuerySet["StarterChange"]):
    def of_rows(self, row_ids: Collection[RowId]) -> Self:
        keyed = self.values_list("pk", "table", "key")
        return self.filter(pk__in=[pk for pk, table, key in keyed if (table, key) in row_ids])


class StarterChange(models.Model):
    """A starter row before and after an upgrade, each as a pack of one row."""

    table = models.CharField(max_length=40)
    key = models.CharField(max_length=100)
    old = models.JSONField(null=True)
    new = models.JSONField()
    answer = models.CharField(max_length=10, choices=Answer, blank=True)

    objects = StarterChanges.as_manager()

    class Meta:
        default_permissions = ()
        ordering = ["table", "key"]
        constraints = [models.UniqueConstraint("table", "key", name="one_starter_change_a_row")]

    def __str__(self) -> str:
        return f"{self.table} {self.key}"

    @property
    def row_id(self) -> RowId:
        return self.table, self.key

    @property
    def old_row(self) -> Row | None:
        return unpack(self.old)[self.table][0] if self.old else None

    @property
    def new_row(self) -> Row:
        return unpack(self.new)[self.table][0]


class ContentRow(models.Model):
    """A row of the designers' draft. The game reads its published `spec`, never this model."""

    spec: ClassVar[type[Spec]]

    key = models.CharField(
        _("key"),
        max_length=100,
        unique=True,
        validators=[
            RegexValidator(
                r"\A[a-z][a-z0-9_]*\Z", _("Use lower-case letters, digits and underscores.")
            )
        ],
        help_text=_("The row's name in packs and in the API, in English. Fixed once published."),
    )
    retired = models.BooleanField(
        _("retired"),
        default=False,
        help_text=_("No longer offered. Players keep what they already have."),
    )
    published = models.BooleanField(_("published"), default=False, editable=False)
    not_ready = models.BooleanField(
        _("not ready"),
        default=False,
        help_text=_("It stays out of releases, with any new row that refers to it."),
    )

    class Meta:
        abstract = True
        ordering = ["key"]

    def __str__(self) -> str:
        return self.key

    def delete(self, *args: Any, **kwargs: Any) -> tuple[int, dict[str, int]]:
        if self.published:
            raise models.ProtectedError(gettext("Retire a published row instead."), {self})
        return super().delete(*args, **kwargs)

    @classmethod
    def pack_fields(cls) -> list["models.Field[Any, Any]"]:
        return [field for field in cls._meta.fields if field.name not in _DRAFT_ONLY]

    @classmethod
    def own_fields(cls) -> list["models.Field[Any, Any]"]:
        """The pack's fields that not every table has."""
        return [field for field in cls.pack_fields() if field.name not in ("key", "retired")]

    @classmethod
    def referred_tables(cls) -> dict[str, str]:
        """The table that each foreign key names, by field."""
        return {
            field.name: cast(type[ContentRow], field.related_model).spec.table
            for field in cls.pack_fields()
            if field.is_relation
        }

    def free_key(self, names: Iterable[str]) -> str:
        """An unused key made of these fields' values. A ticked box gives its own name."""
        row = self.as_row()
        parts = [name if row[name] is True else str(row[name]) for name in names if row[name]]
        stem = "_".join(parts)[:_LONGEST_STEM] or self.spec.table
        similar = type(self)._default_manager.filter(key__startswith=stem)
        taken = set(similar.values_list("key", flat=True))
        keys = chain([stem], (f"{stem}_{number}" for number in count(2)))
        return next(key for key in keys if key not in taken)

    @property
    def id_in_packs(self) -> RowId:
        return self.spec.table, self.key

    def references(self) -> set[RowId]:
        return self.references_in(self.as_row())

    @classmethod
    def references_in(cls, row: Row) -> set[RowId]:
        """The rows that it names, in its own fields and in their rows."""
        found = {(table, row[name]) for name, table in cls.referred_tables().items() if row[name]}
        for field in cls.pack_fields():
            if isinstance(field, RowsField):
                found.update(each for line in row[field.name] for each in field.references(line))
        return found

    def as_draft_row(self) -> Row:
        """With its mark of readiness, which means nothing once it is published."""
        return self.as_row() | {"not_ready": self.not_ready and not self.published}

    def as_row(self) -> Row:
        """The row as a pack holds it: references are keys."""
        row = {}
        for field in self.pack_fields():
            value = getattr(self, field.name, None)
            row[field.name] = value.key if isinstance(value, ContentRow) else value
        return row

    def clean(self) -> None:
        stored = type(self)._default_manager.filter(pk=self.pk, published=True)
        if self.pk and stored.exclude(key=self.key).exists():
            raise ValidationError(gettext("A published row keeps its key."))
        if self._fits_spec() and (faults := dict(build(self.spec, self.as_row()).faults())):
            raise ValidationError({field: gettext(text) for field, text in faults.items()})

    def _fits_spec(self) -> bool:
        """If not, the field at fault has its own error."""
        row, own = self.as_row(), self.pack_fields()
        try:
            # An inline row has no key yet, and its parent may have no id.
            self.clean_fields(exclude={"key", *(each.name for each in own if each.is_relation)})
        except ValidationError:
            return False
        return all(row[field.name] is not None or field.null for field in own)


class NamedRow(ContentRow):
    name_en = models.CharField(_("name in English"), max_length=80)
    name_fr = models.CharField(_("name in French"), max_length=80)

    class Meta(ContentRow.Meta):
        abstract = True

    def __str__(self) -> str:
        return Text(self.name_en, self.name_fr).in_language(get_language() or "")


class DescribedRow(NamedRow):
    description_en = models.CharField(_("description in English"), max_length=300, blank=True)
    description_fr = models.CharField(_("description in French"), max_length=300, blank=True)

    class Meta(NamedRow.Meta):
        abstract = True


class TuningRow(ContentRow):
    class Meta(ContentRow.Meta):
        abstract = True

    def __str__(self) -> str:
        return str(capfirst(self._meta.verbose_name))


def _dated_rows(
    table: str, name: StrOrPromise, one: StrOrPromise, help_text: StrOrPromise = ""
) -> RowsField:
    columns = [Reference("key", one, table)]
    return RowsField(name, columns=columns, distinct="key", blank=True, help_text=help_text)


class Period(ContentRow):
    spec = periods.Period

    first_day = fields.day(_("first day"), _("From 00:00 UTC. Empty: as soon as it is published."))
    last_day = fields.day(_("last day"), _("Until that day ends, in UTC. Empty: for good."))
    lab_offers = _dated_rows("lab_offers", _("lab offers"), _("lab offer"))
    decorations = _dated_rows("decorations", _("decorations"), _("decoration"))
    contracts = _dated_rows("contracts", _("kinds of contract"), _("kind of contract"))
    programmes = _dated_rows(
        "programmes",
        _("written programmes"),
        _("written programme"),
        _("Each runs in the first week that begins on one of these days, so allow seven."),
    )

    class Meta(ContentRow.Meta):
        verbose_name = _("period")
        verbose_name_plural = _("periods")
        ordering = ["-first_day", "key"]
