import django.core.validators
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('equipment', '0001_initial'),
        ('expeditions', '0001_initial'),
        ('zoo', '0001_initial'),
    ]

    operations = [
        migrations.CreateModel(
            name='ShopTuning',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(help_text="The row's name in packs and in the API, in English. Fixed once published.", max_length=100, unique=True, validators=[django.core.validators.RegexValidator('\\A[a-z][a-z0-9_]*\\Z', 'Use lower-case letters, digits and underscores.')], verbose_name='key')),
                ('retired', models.BooleanField(default=False, help_text='No longer offered. Players keep what they already have.', verbose_name='retired')),
                ('published', models.BooleanField(default=False, editable=False, verbose_name='published')),
                ('not_ready', models.BooleanField(default=False, help_text='It stays out of releases, with any new row that refers to it.', verbose_name='not ready')),
                ('stock_size', models.BigIntegerField(help_text="Things drawn from a zone's pool.", validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(40)], verbose_name='size of the stock')),
                ('renewal_minutes', models.BigIntegerField(help_text='Real minutes, whatever a tick lasts.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(10080)], verbose_name='renewal')),
            ],
            options={
                'verbose_name': 'shop settings',
                'verbose_name_plural': 'shop settings',
                'ordering': ['key'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Stock',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('renewals', models.IntegerField(default=0)),
                ('renews_at', models.DateTimeField(db_index=True, null=True)),
                ('zone', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='expeditions.zone')),
                ('zoo', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='zoo.zoo')),
            ],
        ),
        migrations.CreateModel(
            name='StockLine',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('consumable', models.CharField(blank=True, max_length=100)),
                ('item', models.OneToOneField(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='stock_line', to='equipment.item')),
                ('stock', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='lines', to='shops.stock')),
            ],
        ),
        migrations.AddConstraint(
            model_name='stock',
            constraint=models.UniqueConstraint(models.F('zoo'), models.F('zone'), name='one_stock_a_zone'),
        ),
        migrations.AddConstraint(
            model_name='stockline',
            constraint=models.CheckConstraint(condition=models.Q(('item', None), ('consumable', ''), _connector='XOR'), name='one_thing_a_line'),
        ),
    ]
