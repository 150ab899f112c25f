from collections import Counter

from django.db import migrations, models

import apps.accounts.models
from apps.accounts.rules.digests import digest
from apps.core.rules.names import name_key


def give_keys(registry, editor):
    """Accounts that already share a key are numbered from the oldest, and all keep their names."""
    accounts = registry.get_model("accounts", "User").objects
    users, seen = list(accounts.only("username").order_by("pk")), Counter()
    for user in users:
        user.name_key = name_key(user.username)
        user.namesake = seen[user.name_key]
        seen[user.name_key] += 1
    accounts.bulk_update(users, ["name_key", "namesake"], batch_size=500)
    # PostgreSQL indexes no table that has checks pending.
    editor.connection.check_constraints()


def hash_secrets(registry, editor):
    for label in "authtoken.Token", "sessions.Session":
        model = registry.get_model(label)
        column = model._meta.pk.name
        for secret in list(model.objects.values_list("pk", flat=True)):
            model.objects.filter(pk=secret).update(**{column: digest(secret)})
    editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0001_initial"),
        ("authtoken", "0004_alter_tokenproxy_options"),
        ("sessions", "0001_initial"),
    ]

    operations = [
        # A restore has dropped it already: it may not hold for another database's rows.
        migrations.RunSQL(
            "DROP INDEX IF EXISTS username_unique_in_any_case",
            state_operations=[migrations.RemoveConstraint("user", "username_unique_in_any_case")],
        ),
        migrations.AlterModelManagers("user", [("objects", apps.accounts.models.UserManager())]),
        migrations.AddField(
            "user",
            "name_key",
            models.TextField(default="", editable=False),
            preserve_default=False,
        ),
        migrations.AddField(
            "user", "namesake", models.PositiveIntegerField(default=0, editable=False)
        ),
        migrations.AddField(
            "user", "unconfirmed_email", models.EmailField(blank=True, max_length=254)
        ),
        migrations.RunPython(give_keys),
        migrations.AddConstraint(
            "user", models.UniqueConstraint(fields=["name_key", "namesake"], name="one_account_a_name")
        ),
        migrations.RunPython(hash_secrets),
    ]
