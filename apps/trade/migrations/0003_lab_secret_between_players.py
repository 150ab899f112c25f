from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("trade", "0002_lab_offer_defaults")]

    operations = [
        migrations.AddField(
            "lab", "secret", models.CharField(default="", max_length=80), preserve_default=False
        ),
        migrations.AddField("sale", "between_players", models.BooleanField(default=False)),
    ]
