"""A club's row guards its members, invitations and board. Lock it after the zoos."""

from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from apps.social.rules.clubs import LONGEST_NAME, Rank
from apps.zoo.models import Zoo


class Club(models.Model):
    name = models.CharField(_("name"), max_length=LONGEST_NAME)
    name_key = models.TextField(unique=True)
    motto = models.TextField(_("motto"), blank=True, default="")
    # Keys of content, which make its badge.
    emblem = models.CharField(max_length=100, default="")
    colours = models.CharField(max_length=100, default="")
    founded_at = models.DateTimeField(_("founded on"), default=timezone.now)

    class Meta:
        verbose_name = _("club")
        verbose_name_plural = _("clubs")

    def __str__(self) -> str:
        return self.name


class Member(models.Model):
    zoo = models.OneToOneField(Zoo, models.CASCADE, related_name="membership")
    club = models.ForeignKey(Club, models.CASCADE, related_name="members")
    rank = models.PositiveSmallIntegerField(default=Rank.MEMBER.value)
    joined_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["club"], condition=Q(rank=Rank.LEADER.value), name="one_leader_a_club"
            )
        ]

    def __str__(self) -> str:
        return str(self.zoo)


class ClubInvitation(models.Model):
    """`officer` has invited `zoo`. It holds no seat, and lapses on the world's clock."""

    zoo = models.ForeignKey(Zoo, models.CASCADE, related_name="+", db_index=False)
    club = models.ForeignKey(Club, models.CASCADE, related_name="invitations")
    officer = models.ForeignKey(Zoo, models.CASCADE, related_name="+")
    lapses_at = models.BigIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint("zoo", "club", name="one_invitation_a_club")]

    def __str__(self) -> str:
        return str(self.zoo)


class JoinRequest(models.Model):
    """`zoo` has asked to join. It asks one club at a time."""

    zoo = models.OneToOneField(Zoo, models.CASCADE, related_name="+")
    club = models.ForeignKey(Club, models.CASCADE, related_name="requests")
    lapses_at = models.BigIntegerField()

    def __str__(self) -> str:
        return str(self.zoo)


class BoardPost(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="posts")
    author = models.ForeignKey(Zoo, models.CASCADE, related_name="+")
    text = models.TextField()
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.author} → {self.club}"
