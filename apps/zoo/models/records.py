"""What happened to a zoo, as codes and parameters that are translated when read."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from apps.zoo.models.state import Zoo

# Game days in which no line is dropped or rolled up, short of a flood.
DAYS_IN_DETAIL = 14


class Record(models.Model):
    zoo = models.ForeignKey(
        Zoo, models.CASCADE, related_name="+", db_index=False, verbose_name=_("zoo")
    )
    tick = models.BigIntegerField(_("tick"))
    code = models.CharField(_("code"), max_length=40)
    params = models.JSONField(_("details"))

    class Meta:
        abstract = True
        ordering = ["-id"]
        indexes = [models.Index(fields=["zoo", "-id"], name="%(class)s_latest")]

    def __str__(self) -> str:
        return self.code


class JournalEntry(Record):
    class Meta(Record.Meta):
        verbose_name = _("journal entry")
        verbose_name_plural = _("journal entries")


class LedgerLine(Record):
    # In `params`, on a line that is the sum of all the earlier ones with its code and currency.
    ROLLED_UP = "rolled_up"

    currency = models.CharField(_("currency"), max_length=10)
    amount = models.BigIntegerField(_("amount"))

    class Meta(Record.Meta):
        verbose_name = _("ledger line")
        verbose_name_plural = _("ledger lines")
