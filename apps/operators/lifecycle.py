from typing import Any

from django.db.models import Model, QuerySet

from apps.accounts.models import User
from apps.lifecycle.answers import Keep
from apps.lifecycle.registry import register
from apps.lifecycle.steps import Sections
from apps.lifecycle.tables import AccountTables
from apps.operators.models import LogbookEntry


@register
class Logbook(AccountTables):
    tables = (LogbookEntry,)
    erasing = pruning = expiring = Keep("Operators answer for what they did.")

    def rows(self, table: type[Model], owner_id: int) -> QuerySet[Any]:
        """Older entries are about someone else who had the name."""
        user = User.objects.get(pk=owner_id)
        return LogbookEntry.objects.filter(params__player=user.username, at__gte=user.date_joined)

    def downloading(self, user: User) -> Sections:
        entries = self.rows(LogbookEntry, user.pk)
        return {"operators_actions": [{"at": entry.at, "text": str(entry)} for entry in entries]}
