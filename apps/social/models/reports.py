from django.db import models
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from apps.social.rules.reports import Part, Quote
from apps.zoo.models import Zoo


class Subject(models.TextChoices):
    MESSAGE = "message", _("Private message")
    ENTRY = "entry", _("Guestbook entry")
    POST = "post", _("Post on a club's board")
    CLUB = "club", _("A club's name or motto")
    PLAYER = "player", _("A player's names")


class Outcome(models.TextChoices):
    OPEN = "open", _("Waiting")
    UPHELD = "upheld", _("Upheld")
    DISMISSED = "dismissed", _("Dismissed")


class Report(models.Model):
    """It holds a copy of the words, which outlasts what was reported."""

    reporter = models.ForeignKey(
        Zoo, models.SET_NULL, null=True, related_name="+", verbose_name=_("reported by")
    )
    author = models.ForeignKey(
        Zoo, models.SET_NULL, null=True, related_name="+", verbose_name=_("author")
    )
    subject = models.CharField(_("subject"), max_length=10, choices=Subject)
    # The id of the message, entry, post or club; for a player, that of their zoo's site.
    number = models.BigIntegerField()
    words = models.JSONField()
    # The positions in `words` of those that operators took away.
    removed = models.JSONField(default=list)
    note = models.TextField(blank=True)
    outcome = models.CharField(
        _("outcome"), max_length=10, choices=Outcome, default=Outcome.OPEN, db_index=True
    )
    created_at = models.DateTimeField(_("date"), default=timezone.now)
    closed_at = models.DateTimeField(null=True)

    class Meta:
        verbose_name = _("report")
        verbose_name_plural = _("reports")
        default_permissions = ["view"]

    def __str__(self) -> str:
        return gettext("Report {number}").format(number=self.pk)

    @property
    def quotes(self) -> list[Quote]:
        return [Quote(Part[part], text) for part, text in self.words]

    @property
    def removable(self) -> list[int]:
        """An account cannot be renamed."""
        lines = (line for line, quote in enumerate(self.quotes) if quote.part != Part.ACCOUNT)
        return [line for line in lines if line not in self.removed]
