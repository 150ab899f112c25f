from django.db import migrations

from apps.core.migrating import carry_permissions


class Migration(migrations.Migration):
    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
        ("contenttypes", "0002_remove_content_type_name"),
        ("cities", "0001_initial"),
    ]

    operations = [
        migrations.AlterModelTable("Standing", "cities_standing"),
        migrations.RenameModel("Standing", "CityRelations"),
        carry_permissions("cities.standing", "cities.cityrelations"),
    ]
