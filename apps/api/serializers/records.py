from rest_framework import serializers as fields

from apps.api.inputs import Query
from apps.api.outputs import Output
from apps.game.rules.journal import TOPICS, topic_of
from apps.wording.messages import say
from apps.zoo import models
from apps.zoo.rules.messages import LedgerCode
from apps.zoo.rules.state import Currency
from apps.zoo.wording import tell


class Record(Output):
    id = fields.IntegerField()
    tick = fields.IntegerField()
    code = fields.CharField()
    params = fields.DictField()
    message = fields.SerializerMethodField()


class JournalTopic(Query):
    topic = fields.ChoiceField(
        list(TOPICS), required=False, help_text="`highlights` is all but the routine."
    )


class JournalEntry(Record):
    topic = fields.SerializerMethodField()

    def get_topic(self, entry: models.JournalEntry) -> str:
        return topic_of(entry.code).key

    def get_message(self, entry: models.JournalEntry) -> str:
        return tell(entry, self.caller.content)


class LedgerLine(Record):
    currency = fields.ChoiceField([currency.value for currency in Currency])
    amount = fields.IntegerField(help_text="Negative when the zoo paid.")

    def get_message(self, line: models.LedgerLine) -> str:
        return say(LedgerCode.with_code(line.code), line.params, self.caller.content)
