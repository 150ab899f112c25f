from rest_framework import serializers as fields

from apps.api.outputs import Output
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


class JournalEntry(Record):
    def get_message(self, entry: models.JournalEntry) -> str:
        return tell(entry, self.caller.content)


class LedgerLine(Record):
    currency = fields.ChoiceField([currency.value for currency in Currency])
    amount = fields.IntegerField(help_text="Negative when the zoo paid.")

    def get_message(self, line: models.LedgerLine) -> str:
        return say(LedgerCode.with_code(line.code), line.params, self.caller.content)
