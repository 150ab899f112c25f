from collections import Counter

from django.db import migrations, models

from apps.core.rules.names import name_key


def give_keys(registry, editor):
    """Zoos that already share a key are numbered from the oldest, and all keep their names."""
    sites = registry.get_model("world", "Site").objects
    zoos, seen = list(sites.filter(kind="zoo").only("name").order_by("pk")), Counter()
    for zoo in zoos:
        zoo.name_key = name_key(zoo.name)
        zoo.namesake = seen[zoo.name_key]
        seen[zoo.name_key] += 1
    sites.bulk_update(zoos, ["name_key", "namesake"], batch_size=500)
    # PostgreSQL indexes no table that has checks pending.
    editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [("world", "0001_initial")]

    operations = [
        migrations.AddField("site", "name_key", models.TextField(editable=False, null=True)),
        migrations.AddField(
            "site", "namesake", models.PositiveIntegerField(default=0, editable=False)
        ),
        migrations.RunPython(give_keys),
        migrations.AddConstraint(
            "site", models.UniqueConstraint(fields=["name_key", "namesake"], name="one_zoo_a_name")
        ),
    ]
