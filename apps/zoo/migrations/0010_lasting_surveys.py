from django.db import migrations, models


def leave_room_on_pages(apps, schema_editor):
    """Each day rewrites every pair. With room on its page, a new row touches no index."""
    if schema_editor.connection.vendor == "postgresql":
        schema_editor.execute("ALTER TABLE zoo_pair SET (fillfactor = 70)")


class Migration(migrations.Migration):
    dependencies = [("zoo", "0009_tags_and_pedigrees")]

    operations = [
        migrations.AddField("pair", "speed", models.FloatField(default=0)),
        migrations.AddField("zoo", "lasting_attractiveness", models.FloatField(default=0)),
        migrations.AddField("zoo", "surveyed", models.BigIntegerField(default=0)),
        migrations.RunPython(leave_room_on_pages, migrations.RunPython.noop),
    ]
