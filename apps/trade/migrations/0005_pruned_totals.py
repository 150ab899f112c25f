from django.db import migrations

from apps.core.migrating import carry_permissions


class Migration(migrations.Migration):
    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
        ("contenttypes", "0002_remove_content_type_name"),
        ("trade", "0004_fill_in_secrets_and_pasts"),
    ]

    operations = [
        migrations.AlterModelTable("Bygones", "trade_bygones"),
        migrations.RenameModel("Bygones", "PrunedTotals"),
        carry_permissions("trade.bygones", "trade.prunedtotals"),
    ]
