from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from apps.content import fields
from apps.content.models import NamedRow
from apps.social.rules import guestbooks as rules
from apps.sprites.models import Sprite
from apps.zoo.models import Zoo


class Stamp(NamedRow):
    spec = rules.Stamp

    sprite = fields.reference(Sprite, _("sprite"))
    ink = fields.colour(_("ink"), _("The colour of its ring."))

    class Meta(NamedRow.Meta):
        verbose_name = _("guestbook stamp")
        verbose_name_plural = _("guestbook stamps")


class GuestbookEntry(models.Model):
    host = models.ForeignKey(Zoo, models.CASCADE, related_name="+")
    guest = models.ForeignKey(Zoo, models.CASCADE, related_name="+")
    stamp = models.CharField(max_length=100)
    text = models.TextField(blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.pk)
