from django.db import migrations


def leave_pages_half_empty(apps, schema_editor):
    """Each tick rewrites every zoo. With room on its page, a new row touches no index."""
    if schema_editor.connection.vendor == "postgresql":
        schema_editor.execute("ALTER TABLE zoo_zoo SET (fillfactor = 50)")


class Migration(migrations.Migration):
    dependencies = [("zoo", "0001_initial")]

    operations = [migrations.RunPython(leave_pages_half_empty, migrations.RunPython.noop)]
