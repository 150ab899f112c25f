import django.core.validators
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
                    name="Objective",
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
                        (
                            "key",
                            models.CharField(
                                help_text="The row's name in packs and in the API, in English. Fixed once published.",
                                max_length=100,
                                unique=True,
                                validators=[
                                    django.core.validators.RegexValidator(
                                        "\\A[a-z][a-z0-9_]*\\Z",
                                        "Use lower-case letters, digits and underscores.",
                                    )
                                ],
                                verbose_name="key",
                            ),
                        ),
                        (
                            "retired",
                            models.BooleanField(
                                default=False,
                                help_text="No longer offered. Players keep what they already have.",
                                verbose_name="retired",
                            ),
                        ),
                        (
                            "published",
                            models.BooleanField(
                                default=False, editable=False, verbose_name="published"
                            ),
                        ),
                        (
                            "not_ready",
                            models.BooleanField(
                                default=False,
                                help_text="It stays out of releases, with any new row that refers to it.",
                                verbose_name="not ready",
                            ),
                        ),
                        (
                            "name_en",
                            models.CharField(max_length=80, verbose_name="name in English"),
                        ),
                        ("name_fr", models.CharField(max_length=80, verbose_name="name in French")),
                        (
                            "description_en",
                            models.CharField(
                                blank=True, max_length=300, verbose_name="description in English"
                            ),
                        ),
                        (
                            "description_fr",
                            models.CharField(
                                blank=True, max_length=300, verbose_name="description in French"
                            ),
                        ),
                        (
                            "order",
                            models.BigIntegerField(
                                help_text="Players are shown the lowest that they can work on now.",
                                validators=[
                                    django.core.validators.MinValueValidator(0),
                                    django.core.validators.MaxValueValidator(1000000),
                                ],
                                verbose_name="order",
                            ),
                        ),
                        (
                            "goal",
                            models.CharField(
                                choices=[
                                    ("animals_placed", "Animals on the ground"),
                                    ("lab_animals_placed", "Animals from a lab on the ground"),
                                    ("rescues_placed", "Rescued animals on the ground"),
                                    ("species_shown", "Species on the ground"),
                                    ("species_kept", "Species ever kept"),
                                    ("pairs", "Breeding pairs"),
                                    ("births", "Births"),
                                    ("visitors_admitted", "Visitors admitted"),
                                    ("upgrades", "Upgrades"),
                                    ("building_units", "Units of a building"),
                                    ("research_level", "Level of the research centre"),
                                    ("cells_bought", "Cells bought"),
                                    ("auction_sales", "Animals sold at auction"),
                                    ("auction_purchases", "Animals won at auction"),
                                    ("rations", "Rations in stock"),
                                    ("campaigns", "Campaigns under way"),
                                    ("twins", "Twinned cities"),
                                    ("map_level", "Enlargements of the map"),
                                    ("heliport", "Heliport"),
                                    ("expeditions", "Expeditions ended"),
                                    ("items_worn", "Items worn by the ranger"),
                                    ("ranger_level", "Level of the ranger"),
                                ],
                                max_length=40,
                                verbose_name="goal",
                            ),
                        ),
                        (
                            "target",
                            models.BigIntegerField(
                                help_text="The count to reach. More than the game holds means all of it.",
                                validators=[
                                    django.core.validators.MinValueValidator(1),
                                    django.core.validators.MaxValueValidator(1000000000),
                                ],
                                verbose_name="target",
                            ),
                        ),
                        (
                            "reward",
                            models.BigIntegerField(
                                help_text="Dollawrs.",
                                validators=[
                                    django.core.validators.MinValueValidator(0),
                                    django.core.validators.MaxValueValidator(1000000000000),
                                ],
                                verbose_name="reward",
                            ),
                        ),
                        (
                            "building",
                            models.ForeignKey(
                                blank=True,
                                help_text="Only for the goal “Units of a building”.",
                                null=True,
                                on_delete=django.db.models.deletion.PROTECT,
                                related_name="+",
                                to="zoo.buildingkind",
                                verbose_name="building",
                            ),
                        ),
                    ],
                    options={
                        "db_table": "game_objective",
                        "verbose_name": "objective",
                        "verbose_name_plural": "objectives",
                        "ordering": ["order"],
                        "abstract": False,
                    },
                ),
                migrations.CreateModel(
                    name="ClaimedObjective",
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
                        ("key", models.CharField(max_length=100)),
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
                        "db_table": "game_claimedobjective",
                        "constraints": [
                            models.UniqueConstraint(
                                models.F("zoo"), models.F("key"), name="objective_claimed_once"
                            )
                        ],
                    },
                ),
            ]
        ),
    ]
