from django.contrib.auth.models import AbstractUser
from django.db import models
from django.db.models.functions import Lower
from django.utils.translation import gettext_lazy as _


class User(AbstractUser):
    REASON_LENGTH = 300

    # Empty unless an operator has suspended the account.
    suspended_for = models.CharField(_("suspended for"), max_length=REASON_LENGTH, blank=True)
    # Empty until the player chooses one: the browser's is used.
    language = models.CharField(_("language"), max_length=10, blank=True)

    class Meta:
        verbose_name = _("account")
        verbose_name_plural = _("accounts")
        constraints = [
            models.UniqueConstraint(
                Lower("username"),
                name="username_unique_in_any_case",
                violation_error_message=_("This name is taken."),
            )
        ]


class Receipt(models.Model):
    """Proof that a request was carried out, committed with what it did."""

    KEY_LENGTH = 255

    user = models.ForeignKey(User, models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=KEY_LENGTH)
    request_digest = models.CharField(max_length=64)
    answer = models.JSONField(null=True)
    created_at = models.DateTimeField(auto_now_add=True, db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint("user", "key", name="one_receipt_a_key")]

    def __str__(self) -> str:
        return self.key
