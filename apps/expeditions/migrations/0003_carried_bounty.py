"""An expedition under way has been paid for its fights so far, so it carries nothing."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("expeditions", "0002_secret_dice")]

    operations = [migrations.AddField("expedition", "bounty", models.BigIntegerField(default=0))]
