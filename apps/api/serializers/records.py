from rest_framework import serializers as fields

from apps.api.outputs import Output
from apps.game.wording import say, tell
from apps.zoo import models
from apps.zoo.rules.messages import Reason
from apps.zoo.rules.state import Currency


class Record(Output):
    id = fields.IntegerField()
    tick = fields.IntegerField()
    code = fields.CharField()
    params = fields.DictField()
    message = fields.SerializerMethodField()


class JournalEntry(Record):
    def get_message(self, entry: models.JournalEntry) -> str:
        return tell(entry, self.scene.content)


class LedgerLine(Record):
    currency = fields.ChoiceField([currency.value for currency in Currency])
    amount = fields.IntegerField(help_text="Negative when the zoo paid.")

    def get_message(self, line: models.LedgerLine) -> str:
        return say(Reason.with_code(line.code), line.params, self.scene.content)
