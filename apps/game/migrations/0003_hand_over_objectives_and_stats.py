from django.db import migrations

from apps.core.migrating import carry_permissions


class Migration(migrations.Migration):
    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
        ("contenttypes", "0002_remove_content_type_name"),
        ("game", "0002_periodic_tasks"),
        ("objectives", "0001_initial"),
        ("stats", "0001_initial"),
    ]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.DeleteModel("Objective"),
                migrations.DeleteModel("ClaimedObjective"),
                migrations.DeleteModel("Attendance"),
                migrations.DeleteModel("TrendReading"),
            ]
        ),
        carry_permissions("game.objective", "objectives.objective"),
        carry_permissions("game.claimedobjective", "objectives.claimedobjective"),
        carry_permissions("game.attendance", "stats.attendance"),
        carry_permissions("game.trendreading", "stats.trendreading"),
    ]
