"""Players, friendships and the public link."""

from django.urls import reverse
from rest_framework import serializers as fields

from apps.accounts.models import User
from apps.api.inputs import Input, Query, String
from apps.api.outputs import Output
from apps.social import models
from apps.social.rules.friends import Relation

_RELATIONS = [relation.value for relation in Relation]
_RELATION = "`sent`: you have asked to be friends. `received`: they have."


class PlayerSearch(Query):
    name = fields.CharField(
        max_length=User.NAME_LENGTH,
        allow_blank=True,
        default="",
        help_text="Any part of a player's name or of their zoo's.",
    )


class ListedPlayer(Output):
    name = fields.CharField(source="owner")
    zoo = fields.IntegerField(source="site_id", help_text="The id that `zoos/{id}/` takes.")
    zoo_name = fields.CharField(source="site.name")


class FoundPlayers(Output):
    results = ListedPlayer(source="zoos", many=True)
    more = fields.BooleanField(help_text="Whether a longer `name` could find others.")


class RelatedPlayer(Output):
    name = fields.CharField(source="zoo.owner")
    zoo = fields.IntegerField(source="zoo.site_id", help_text="The id that `zoos/{id}/` takes.")
    zoo_name = fields.CharField(source="zoo.site.name")
    relation = fields.ChoiceField(_RELATIONS, help_text=_RELATION)


class PlayerProfile(RelatedPlayer):
    avatar = fields.CharField(source="zoo.avatar", help_text="A key of `avatars/`, or empty.")
    research_level = fields.IntegerField(source="zoo.research_level")
    since = fields.DateField(help_text="The day on which they signed up.")
    attractiveness = fields.FloatField(source="zoo.attractiveness")
    reproduction_score = fields.FloatField(source="zoo.reproduction_score")
    admitted_total = fields.IntegerField(source="zoo.admitted_total")
    can_visit = fields.BooleanField(help_text="Whether `zoos/{id}/` shows you their grounds.")


class FriendName(Input):
    name = String(max_length=User.NAME_LENGTH, help_text="A player's whole name, in any case.")


class Friendships(Output):
    friends = ListedPlayer(many=True)
    sent = ListedPlayer(many=True, help_text="Those whom you have asked.")
    received = ListedPlayer(many=True, help_text="The latest of those who await your answer.")


class PublicLink(Output):
    path = fields.SerializerMethodField(help_text="On this site. Null while the link is off.")

    def get_path(self, link: models.PublicLink) -> str | None:
        return reverse("public_zoo", args=[link.key]) if link.pk else None
