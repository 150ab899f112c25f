"""What an app subclasses, in its `lifecycle.py`, to answer every `Step` for some of its tables."""

from typing import Any, ClassVar

from django.db.models import Model, QuerySet

from apps.lifecycle.answers import Keep, LeaveOut


class Tables:
    tables: ClassVar[tuple[type[Model], ...]]
    # The lookup that leads from a row to the zoo or the account that owns it.
    owner: ClassVar[str]
    # Of a saved table: the columns that its `Saved<Model>` part lacks, and why.
    not_copied: ClassVar[dict[str, str]] = {}

    def rows(self, table: type[Model], owner_id: int) -> QuerySet[Any]:
        return table._default_manager.filter(**{self.owner: owner_id})

    def delete(self, owner_id: int) -> None:
        for table in self.tables:
            self.rows(table, owner_id).delete()


class ZooTables(Tables):
    owner = "zoo"


class AccountTables(Tables):
    owner = "user"

    founding = starting_over = takeover = importing = Keep("They are no part of a zoo.")
    exporting = LeaveOut("They are no part of a zoo.")
