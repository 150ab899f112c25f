from typing import Any

from django.db.models import Model, QuerySet

from apps.accounts.models import User
from apps.lifecycle.answers import Keep
from apps.lifecycle.registry import register
from apps.lifecycle.steps import Sections
from apps.lifecycle.tables import AccountTables
from apps.operators.models import LogbookEntry
from apps.operators.queries.players import actions_on


@register
class Logbook(AccountTables):
    tables = (LogbookEntry,)
    erasing = pruning = expiring = Keep("Operators answer for what they did.")

    def rows(self, table: type[Model], owner_id: int) -> QuerySet[Any]:
        return actions_on(User.objects.get(pk=owner_id))

    def downloading(self, user: User) -> Sections:
        entries = self.rows(LogbookEntry, user.pk)
        return {"operators_actions": [{"at": entry.at, "text": str(entry)} for entry in entries]}
