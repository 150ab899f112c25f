from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as fields

from apps.api.inputs import Input, Key, Query, String
from apps.api.outputs import Named, Output
from apps.social.queries import clubs as queries
from apps.social.queries.clubs import Seat
from apps.social.rules.clubs import LONGEST_NAME, Rank

# Past any limit that designers can set.
_LONGEST_TEXT = 4000


class ClubDescription(Input):
    name = String(max_length=_LONGEST_TEXT)
    motto = String(max_length=_LONGEST_TEXT, allow_blank=True, default="")
    emblem = Key()
    colours = Key()


class ClubGuest(Input):
    name = String(max_length=_LONGEST_TEXT, help_text="A player's.")


class NewPost(Input):
    text = String(max_length=_LONGEST_TEXT)


class ClubSearch(Query):
    name = String(max_length=LONGEST_NAME, allow_blank=True, default="", help_text="Any part.")


class Emblem(Named):
    outline = fields.CharField(help_text="An SVG path, filled even-odd, in a square of side 24.")


class BadgeColours(Named):
    shield = fields.CharField()
    emblem = fields.CharField()


class BadgeParts(Output):
    emblems = Emblem(many=True)
    colours = BadgeColours(many=True)


class ClubPlayer(Output):
    name = fields.CharField(source="owner")
    zoo = fields.IntegerField(source="site_id", help_text="The id of its site.")


class ClubPlayerFigures(ClubPlayer):
    attractiveness = fields.FloatField()
    reproduction_score = fields.FloatField()
    visitors = fields.IntegerField(source="admitted_total")
    on_holiday = fields.BooleanField()


class ClubOfficer(Output):
    rank = fields.SerializerMethodField()
    player = ClubPlayer(source="zoo")

    @extend_schema_field(fields.ChoiceField([rank.name.lower() for rank in Rank]))
    def get_rank(self, seat: Seat) -> str:
        return seat.rank.name.lower()


class ClubMember(ClubOfficer):
    id = fields.IntegerField()
    player = ClubPlayerFigures(source="zoo", allow_null=True, help_text="Null across a block.")


class Club(Output):
    id = fields.IntegerField()
    name = fields.CharField()
    motto = fields.CharField()
    emblem = fields.CharField()
    colours = fields.CharField()
    founded_at = fields.DateTimeField()


class ListedClub(Club):
    size = fields.IntegerField()
    attractiveness = fields.FloatField(help_text="Of all its zoos together.")


class ClubFace(ListedClub):
    officers = fields.SerializerMethodField(help_text="The leader comes first.")

    @extend_schema_field(ClubOfficer(many=True))
    def get_officers(self, club: Any) -> Any:
        return self.nest(ClubOfficer, queries.officers_of(club.pk, self.caller.zoo.pk), many=True)


class ClubRequest(Output):
    club = Club()
    lapses_at = fields.IntegerField(help_text="A tick of the world.")


class ClubInvitation(ClubRequest):
    officer = ClubPlayer()


class ClubCandidate(Output):
    id = fields.IntegerField()
    player = ClubPlayer(source="zoo")
    lapses_at = fields.IntegerField(help_text="A tick of the world.")


class OwnClub(Output):
    club = Club(allow_null=True)
    members = ClubMember(many=True)
    invited = ClubCandidate(many=True, help_text="For officers: those whom the club has invited.")
    requests = ClubCandidate(many=True, help_text="For officers: those who ask to join.")
    invitations = ClubInvitation(many=True, help_text="Those that you have, while in no club.")
    asked = ClubRequest(allow_null=True, help_text="Your own request to join.")


class Joining(Output):
    joined = fields.BooleanField(source="*", help_text="Both had asked, so it is done.")


class BoardPost(Output):
    id = fields.IntegerField()
    author = ClubPlayer()
    text = fields.CharField()
    created_at = fields.DateTimeField()
