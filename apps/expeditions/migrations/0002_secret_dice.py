"""An expedition under way rolled dice that followed from the world's seed."""

import secrets

from django.db import migrations


def draw_new_dice(apps, schema_editor):
    expeditions = apps.get_model("expeditions", "Expedition").objects
    for expedition in expeditions.iterator():
        expedition.seed = secrets.token_hex(16)
        expedition.battle["seed"] = f"{expedition.seed} {expedition.fight}"
        expedition.save(update_fields=["seed", "battle"])
    # PostgreSQL lets no later migration alter a table whose checks are still pending.
    schema_editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [("expeditions", "0001_initial")]

    operations = [migrations.RunPython(draw_new_dice, migrations.RunPython.noop)]
