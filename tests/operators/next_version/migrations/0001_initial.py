from django.db import migrations, models


class AddFieldToTheZooApp(migrations.AddField):
    def state_forwards(self, app_label, state):
        super().state_forwards("zoo", state)

    def database_forwards(self, app_label, *arguments):
        super().database_forwards("zoo", *arguments)


class Migration(migrations.Migration):
    dependencies = [("zoo", "__latest__")]
    operations = [
        AddFieldToTheZooApp(
            "species", "lifespan", models.IntegerField(default=12), preserve_default=False
        ),
        migrations.CreateModel(
            "KiteTuning",
            [
                ("id", models.BigAutoField(primary_key=True)),
                ("key", models.CharField(max_length=100, unique=True)),
                ("retired", models.BooleanField(default=False)),
                ("published", models.BooleanField(default=False)),
                ("not_ready", models.BooleanField(default=False)),
                ("height", models.IntegerField()),
            ],
        ),
    ]
