from rest_framework import serializers

from apps.api.inputs import Input, Query, String, Whole
from apps.api.outputs import Output
from apps.api.serializers.messages import Correspondent
from apps.social.models.reports import Outcome, Subject
from apps.social.queries.received import SOURCES


class Block(Output):
    player = Correspondent(source="other")
    created_at = serializers.DateTimeField()


class ReceivedQuery(Query):
    subject = serializers.ChoiceField(list(map(str, SOURCES)), default=Subject.MESSAGE.value)


class ReceivedText(Output):
    id = serializers.IntegerField(help_text="The `number` to report.")
    name = serializers.CharField(source="player")
    zoo = serializers.IntegerField(source="site")
    text = serializers.CharField()
    created_at = serializers.DateTimeField()


class NewReport(Input):
    subject = serializers.ChoiceField(Subject.values)
    number = Whole(help_text="The id of the message, entry, post or club, or of the player's zoo.")
    note = String(default="", allow_blank=True)


class Report(Output):
    id = serializers.IntegerField()
    subject = serializers.ChoiceField(Subject.values)
    number = serializers.IntegerField()
    outcome = serializers.ChoiceField(Outcome.values)
    created_at = serializers.DateTimeField()
