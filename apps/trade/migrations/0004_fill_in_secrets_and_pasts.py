"""Secrets in place of dice that followed from the seed, and what past sales still tell."""

import secrets

from django.db import migrations
from django.db.models import CharField, F, OuterRef, Subquery, Value
from django.db.models.functions import Cast, Concat


def draw_secrets(apps, schema_editor):
    for label in "zoo.Zoo", "trade.Lab":
        secret = Concat(Value(f"{secrets.token_hex(16)} "), Cast("pk", CharField()))
        apps.get_model(label).objects.update(secret=secret)


def read_past_sales(apps, schema_editor):
    animals, sales = apps.get_model("zoo.Animal").objects, apps.get_model("trade.Sale").objects
    first_seller = sales.filter(animal=OuterRef("pk")).order_by("pk").values("seller")[:1]
    animals.filter(source="zoo").update(first_zoo=Subquery(first_seller))
    animals.exclude(source="zoo").update(first_zoo=F("zoo"))
    sales.exclude(seller__owner=None).exclude(buyer__owner=None).update(between_players=True)
    # PostgreSQL lets no later migration alter a table whose checks are still pending.
    schema_editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [("trade", "0003_lab_secret_between_players"), ("zoo", "0005_secret_respites_first_zoo")]

    operations = [
        migrations.RunPython(draw_secrets, migrations.RunPython.noop),
        migrations.RunPython(read_past_sales, migrations.RunPython.noop),
    ]
