import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [("game", "0002_periodic_tasks")]

    operations = [
        # The tables are those that `game` made.
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.CreateModel(
                    name="Attendance",
                    fields=[
                        (
                            "zoo",
                            models.OneToOneField(
                                on_delete=django.db.models.deletion.CASCADE,
                                primary_key=True,
                                related_name="+",
                                serialize=False,
                                to="zoo.zoo",
                            ),
                        ),
                        ("seen", models.JSONField()),
                        ("last_absence", models.JSONField(null=True)),
                        ("read_at", models.BigIntegerField(default=0)),
                    ],
                    options={
                        "db_table": "game_attendance",
                    },
                ),
                migrations.CreateModel(
                    name="TrendReading",
                    fields=[
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True,
                                primary_key=True,
                                serialize=False,
                                verbose_name="ID",
                            ),
                        ),
                        ("span", models.SmallIntegerField()),
                        ("slot", models.SmallIntegerField()),
                        ("tick", models.BigIntegerField()),
                        ("clock", models.BigIntegerField()),
                        ("takings", models.BigIntegerField()),
                        ("sales", models.BigIntegerField()),
                        ("visitors", models.BigIntegerField()),
                        ("attractiveness", models.FloatField()),
                        ("reproduction_score", models.FloatField()),
                        (
                            "zoo",
                            models.ForeignKey(
                                db_index=False,
                                on_delete=django.db.models.deletion.CASCADE,
                                related_name="+",
                                to="zoo.zoo",
                            ),
                        ),
                    ],
                    options={
                        "db_table": "game_trendreading",
                        "constraints": [
                            models.UniqueConstraint(
                                models.F("zoo"),
                                models.F("span"),
                                models.F("slot"),
                                name="one_reading_a_slot",
                            )
                        ],
                    },
                ),
            ]
        ),
    ]
