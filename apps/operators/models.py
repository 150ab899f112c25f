from typing import Self

from django.db import models
from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from apps.accounts.models import User
from apps.operators.rules.messages import LogbookCode
from apps.wording.messages import say

OPERATE = "operators.operate"


class Channel(models.TextChoices):
    ADMIN = "admin", _("Admin")
    COMMAND = "command", _("Command line")


class LogbookEntry(models.Model):
    """It names people and rows in words, so that it outlives them, and a restore."""

    at = models.DateTimeField(_("date"), default=timezone.now, db_index=True)
    tick = models.BigIntegerField(_("tick"))
    operator = models.CharField(_("operator"), max_length=150)
    channel = models.CharField(_("through"), max_length=10, choices=Channel)
    code = models.CharField(_("code"), max_length=40)
    params = models.JSONField()

    class Meta:
        verbose_name = _("logbook entry")
        verbose_name_plural = _("logbook")
        ordering = ["-at", "-id"]
        default_permissions = ["view"]
        permissions = [("operate", "Can operate the live game")]

    def __str__(self) -> str:
        return say(LogbookCode[self.code], self.params)


class DeletedAccount(models.Model):
    """It names nobody, and only tells a restore not to bring the account back."""

    account_id = models.BigIntegerField()
    date_joined = models.DateTimeField()

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint("account_id", "date_joined", name="account_deleted_once")
        ]

    def __str__(self) -> str:
        return str(self.account_id)


@receiver(post_delete, sender=User)
def _note_deletion(instance: User, **signal: object) -> None:
    DeletedAccount.objects.get_or_create(account_id=instance.pk, date_joined=instance.date_joined)


class InvitationQuerySet(models.QuerySet["Invitation"]):
    def usable(self) -> Self:
        return self.filter(used__lt=models.F("places"), expires_at__gt=timezone.now())


class Invitation(models.Model):
    NOTE_LENGTH = 100
    MOST_PLACES = 100_000
    USUAL_DAYS, MOST_DAYS = 14, 365

    code = models.CharField(_("code"), max_length=20, unique=True)
    note = models.CharField(_("note"), max_length=NOTE_LENGTH, blank=True)
    places = models.PositiveIntegerField(_("places"))
    used = models.PositiveIntegerField(_("places taken"), default=0)
    expires_at = models.DateTimeField(_("valid until"))

    objects = InvitationQuerySet.as_manager()

    class Meta:
        verbose_name = _("invitation")
        verbose_name_plural = _("invitations")
        ordering = ["-id"]
        default_permissions = ["view"]

    def __str__(self) -> str:
        return str(self.pk)

    @property
    def path(self) -> str:
        return reverse("sign_up", query={"invitation": self.code})


class LegalPage(models.Model):
    """At most one row, in Markdown."""

    LENGTH = 100_000

    id = models.PositiveSmallIntegerField(primary_key=True, default=1)
    text_en = models.TextField()
    text_fr = models.TextField()
    changed_at = models.DateTimeField(auto_now=True)

    class Meta:
        default_permissions = ()
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_legal_page")]

    def __str__(self) -> str:
        return str(self.changed_at)
