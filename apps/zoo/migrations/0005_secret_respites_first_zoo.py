import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("zoo", "0004_species_size_labels")]

    operations = [
        migrations.AddField(
            "zoo", "secret", models.CharField(default="", max_length=60), preserve_default=False
        ),
        migrations.AddField("zoo", "actions_since_pruning", models.BigIntegerField(default=0)),
        migrations.AddField("animal", "respites", models.JSONField(default=dict)),
        migrations.AddField(
            "animal",
            "first_zoo",
            models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="zoo.zoo",
            ),
        ),
    ]
