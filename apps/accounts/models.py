from typing import Any, ClassVar

from django.contrib.auth import models as auth
from django.db import models
from django.utils.translation import gettext_lazy as _

from apps.core.rules.names import fold, name_key


class UserManager(auth.UserManager["User"]):
    def named(self, name: str) -> "User | None":
        """The one way to find an account by a typed name, in any case.

        A mere look-alike finds nothing, and namesakes answer only to their exact spelling.
        """
        if len(name) > User.NAME_LENGTH or not name.isprintable():
            return None
        name = User.normalize_username(name)
        alike = self.filter(models.Q(username=name) | models.Q(name_key=name_key(name)))
        same = [user for user in alike if fold(user.username) == fold(name)]
        found = [user for user in same if user.username == name] or same
        return found[0] if len(found) == 1 else None

    def get_by_natural_key(self, username: str | None) -> "User":
        """Django logs in through this."""
        if user := self.named(username or ""):
            return user
        raise User.DoesNotExist


class User(auth.AbstractUser):
    NAME_LENGTH = 150
    REASON_LENGTH = 300

    name_key = models.TextField(editable=False)
    # Above 0 only for an account of 0.1.0 that shares its key with an older one.
    namesake = models.PositiveIntegerField(default=0, editable=False)
    # It becomes `email` once its owner follows the link that was sent to it.
    unconfirmed_email = models.EmailField(blank=True)
    # Empty unless an operator has suspended the account.
    suspended_for = models.CharField(_("suspended for"), max_length=REASON_LENGTH, blank=True)
    # Empty until the player chooses one: the browser's is used.
    language = models.CharField(_("language"), max_length=10, blank=True)

    objects: ClassVar[UserManager] = UserManager()

    class Meta:
        verbose_name = _("account")
        verbose_name_plural = _("accounts")
        constraints = [
            models.UniqueConstraint(fields=["name_key", "namesake"], name="one_account_a_name")
        ]

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.name_key = name_key(self.username)
        super().save(*args, **kwargs)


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
