import apps.content.fields
import apps.content.rows_field
import django.core.validators
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('world', '0001_initial'),
    ]

    operations = [
        migrations.CreateModel(
            name='City',
            fields=[
                ('site', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, primary_key=True, serialize=False, to='world.site', verbose_name='site')),
                ('population', models.PositiveIntegerField(verbose_name='population')),
            ],
            options={
                'verbose_name': 'city',
                'verbose_name_plural': 'cities',
            },
        ),
        migrations.CreateModel(
            name='CityTuning',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(help_text="The row's name in packs and in the API, in English. Fixed once published.", max_length=100, unique=True, validators=[django.core.validators.RegexValidator('\\A[a-z][a-z0-9_]*\\Z', 'Use lower-case letters, digits and underscores.')], verbose_name='key')),
                ('retired', models.BooleanField(default=False, help_text='No longer offered. Players keep what they already have.', verbose_name='retired')),
                ('published', models.BooleanField(default=False, editable=False, verbose_name='published')),
                ('least_population', models.BigIntegerField(help_text='Of a new city.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(100000000)], verbose_name='smallest population')),
                ('most_population', models.BigIntegerField(help_text='Of a new city.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(100000000)], verbose_name='largest population')),
                ('reach_km', models.BigIntegerField(help_text='Kilometres that visitors will travel.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(2000)], verbose_name='reach')),
                ('nearest_km', models.BigIntegerField(help_text='Kilometres. A nearer zoo counts as this far.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(2000)], verbose_name='shortest distance')),
                ('flow_scale', models.FloatField(help_text="A zoo's pull is this × population × attractiveness / km².", validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(100)], verbose_name='flow scale')),
                ('people_per_visitor', models.BigIntegerField(help_text='A city sends at most its population / this, each tick.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(1000000)], verbose_name='people per visitor')),
                ('peak_hours', apps.content.rows_field.RowsField(blank=True, default=list, help_text='Game hours, from 0 to 23.', verbose_name='peak hours')),
                ('peak_factor', models.FloatField(help_text='Multiplies visitors at peak hours.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(10)], verbose_name='peak factor')),
            ],
            options={
                'verbose_name': 'city settings',
                'verbose_name_plural': 'city settings',
                'ordering': ['key'],
                'abstract': False,
            },
        ),
    ]
