import secrets

from django.db import migrations, models


def draw_the_secret(apps, schema_editor):
    apps.get_model("world", "World").objects.update(secret=secrets.token_hex(16))


class Migration(migrations.Migration):
    dependencies = [("world", "0002_zoo_name_keys")]

    operations = [
        migrations.AddField(
            "world", "secret", models.CharField(default="", max_length=40), preserve_default=False
        ),
        migrations.RunPython(draw_the_secret, migrations.RunPython.noop),
    ]
