import apps.content.fields
import apps.content.rows_field
import django.core.validators
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('sprites', '0001_initial'),
        ('world', '0001_initial'),
        ('zoo', '0001_initial'),
    ]

    operations = [
        migrations.CreateModel(
            name='Campaign',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(help_text="The row's name in packs and in the API, in English. Fixed once published.", max_length=100, unique=True, validators=[django.core.validators.RegexValidator('\\A[a-z][a-z0-9_]*\\Z', 'Use lower-case letters, digits and underscores.')], verbose_name='key')),
                ('retired', models.BooleanField(default=False, help_text='No longer offered. Players keep what they already have.', verbose_name='retired')),
                ('published', models.BooleanField(default=False, editable=False, verbose_name='published')),
                ('not_ready', models.BooleanField(default=False, help_text='It stays out of releases, with any new row that refers to it.', verbose_name='not ready')),
                ('name_en', models.CharField(max_length=80, verbose_name='name in English')),
                ('name_fr', models.CharField(max_length=80, verbose_name='name in French')),
                ('price', models.BigIntegerField(help_text='Dollawrs.', validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(1000000000000)], verbose_name='price')),
                ('factor', models.FloatField(help_text="Multiplies the zoo's pull on the city.", validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(10)], verbose_name='factor')),
                ('ticks', models.BigIntegerField(help_text='Ticks.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(1000000)], verbose_name='duration')),
                ('relation', models.FloatField(help_text='Points out of 100, won at once.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(100)], verbose_name='relation')),
            ],
            options={
                'verbose_name': 'campaign',
                'verbose_name_plural': 'campaigns',
                'ordering': ['price'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='City',
            fields=[
                ('site', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, primary_key=True, serialize=False, to='world.site', verbose_name='site')),
                ('population', models.PositiveIntegerField(verbose_name='population')),
                ('wealth', models.FloatField(verbose_name='wealth')),
                ('happiness', models.FloatField(default=50)),
                ('event', models.CharField(blank=True, max_length=100, verbose_name='last event')),
                ('event_since', models.BigIntegerField(default=0)),
                ('event_until', models.BigIntegerField(default=0, verbose_name='until tick')),
            ],
            options={
                'verbose_name': 'city',
                'verbose_name_plural': 'cities',
            },
        ),
        migrations.CreateModel(
            name='Standing',
            fields=[
                ('zoo', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, primary_key=True, serialize=False, to='zoo.zoo')),
                ('credited_visitors', models.BigIntegerField(default=0)),
                ('relations', models.JSONField(default=dict)),
                ('twins', models.JSONField(default=list)),
            ],
        ),
        migrations.CreateModel(
            name='CityEvent',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(help_text="The row's name in packs and in the API, in English. Fixed once published.", max_length=100, unique=True, validators=[django.core.validators.RegexValidator('\\A[a-z][a-z0-9_]*\\Z', 'Use lower-case letters, digits and underscores.')], verbose_name='key')),
                ('retired', models.BooleanField(default=False, help_text='No longer offered. Players keep what they already have.', verbose_name='retired')),
                ('published', models.BooleanField(default=False, editable=False, verbose_name='published')),
                ('not_ready', models.BooleanField(default=False, help_text='It stays out of releases, with any new row that refers to it.', verbose_name='not ready')),
                ('name_en', models.CharField(max_length=80, verbose_name='name in English')),
                ('name_fr', models.CharField(max_length=80, verbose_name='name in French')),
                ('message_en', models.CharField(help_text="{city} stands for the city's name.", max_length=200, verbose_name='message in English')),
                ('message_fr', models.CharField(help_text="{city} stands for the city's name.", max_length=200, verbose_name='message in French')),
                ('day', models.BigIntegerField(blank=True, help_text='Of the season, from 1. Empty: any day.', null=True, validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(365)], verbose_name='day')),
                ('chance', models.FloatField(help_text='From 0 to 1, for each city on each possible day.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(1)], verbose_name='chance')),
                ('ticks', models.BigIntegerField(help_text='Ticks. A destroyed city is then replaced.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(1000000)], verbose_name='duration')),
                ('flow_factor', models.FloatField(help_text='Multiplier: 1 is no change.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(10)], verbose_name='flow factor')),
                ('population_factor', models.FloatField(help_text='Multiplier: 1 is no change.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0.1), django.core.validators.MaxValueValidator(10)], verbose_name='population factor')),
                ('wealth_factor', models.FloatField(help_text='Multiplier: 1 is no change.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0.1), django.core.validators.MaxValueValidator(10)], verbose_name='wealth factor')),
                ('happiness', models.BigIntegerField(help_text='Points out of 100, won or lost.', validators=[django.core.validators.MinValueValidator(-100), django.core.validators.MaxValueValidator(100)], verbose_name='happiness')),
                ('fireworks', models.BooleanField(default=False, verbose_name='fireworks')),
                ('destroys', models.BooleanField(default=False, verbose_name='destroys the city')),
                ('season', models.ForeignKey(blank=True, help_text='Empty: any season.', null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='world.season', verbose_name='season')),
            ],
            options={
                'verbose_name': 'city event',
                'verbose_name_plural': 'city events',
                'ordering': ['key'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='CityStyle',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(help_text="The row's name in packs and in the API, in English. Fixed once published.", max_length=100, unique=True, validators=[django.core.validators.RegexValidator('\\A[a-z][a-z0-9_]*\\Z', 'Use lower-case letters, digits and underscores.')], verbose_name='key')),
                ('retired', models.BooleanField(default=False, help_text='No longer offered. Players keep what they already have.', verbose_name='retired')),
                ('published', models.BooleanField(default=False, editable=False, verbose_name='published')),
                ('not_ready', models.BooleanField(default=False, help_text='It stays out of releases, with any new row that refers to it.', verbose_name='not ready')),
                ('name_en', models.CharField(max_length=80, verbose_name='name in English')),
                ('name_fr', models.CharField(max_length=80, verbose_name='name in French')),
                ('biomes', apps.content.rows_field.RowsField(blank=True, default=list, help_text='Where cities are built this way.', verbose_name='biomes')),
                ('large_sprite', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='sprites.sprite', verbose_name='large city')),
                ('medium_sprite', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='sprites.sprite', verbose_name='medium city')),
                ('small_sprite', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='sprites.sprite', verbose_name='small city')),
            ],
            options={
                'verbose_name': 'architecture',
                'verbose_name_plural': 'architectures',
                'ordering': ['key'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='CityTuning',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(help_text="The row's name in packs and in the API, in English. Fixed once published.", max_length=100, unique=True, validators=[django.core.validators.RegexValidator('\\A[a-z][a-z0-9_]*\\Z', 'Use lower-case letters, digits and underscores.')], verbose_name='key')),
                ('retired', models.BooleanField(default=False, help_text='No longer offered. Players keep what they already have.', verbose_name='retired')),
                ('published', models.BooleanField(default=False, editable=False, verbose_name='published')),
                ('not_ready', models.BooleanField(default=False, help_text='It stays out of releases, with any new row that refers to it.', verbose_name='not ready')),
                ('least_population', models.BigIntegerField(help_text='Of a new city.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(100000000)], verbose_name='smallest population')),
                ('most_population', models.BigIntegerField(help_text='Of a new city.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(100000000)], verbose_name='largest population')),
                ('medium_population', models.BigIntegerField(help_text='From this many people.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(100000000)], verbose_name='medium city')),
                ('large_population', models.BigIntegerField(help_text='From this many people.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(100000000)], verbose_name='large city')),
                ('least_wealth', models.FloatField(help_text='Of a new city. 1 is average.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0.05), django.core.validators.MaxValueValidator(10)], verbose_name='lowest wealth')),
                ('most_wealth', models.FloatField(help_text='Of a new city. 1 is average.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0.05), django.core.validators.MaxValueValidator(10)], verbose_name='highest wealth')),
                ('heat_island', models.FloatField(help_text='°C above the countryside.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(20)], verbose_name='heat island')),
                ('reach_km', models.BigIntegerField(help_text='Kilometres that visitors will travel.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(2000)], verbose_name='reach')),
                ('nearest_km', models.BigIntegerField(help_text='Kilometres. A nearer zoo counts as this far.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(2000)], verbose_name='shortest distance')),
                ('flow_scale', models.FloatField(help_text="A zoo's pull is this × population × attractiveness / km².", validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(100)], verbose_name='flow scale')),
                ('people_per_visitor', models.BigIntegerField(help_text='A city sends at most its population / this, each tick.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(1000000)], verbose_name='people per visitor')),
                ('peak_hours', apps.content.rows_field.RowsField(blank=True, default=list, help_text='Game hours, from 0 to 23: more visitors, and slower trucks near cities.', verbose_name='peak hours')),
                ('peak_factor', models.FloatField(help_text='Multiplies visitors at peak hours.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(10)], verbose_name='peak factor')),
                ('happiness_half_life', models.BigIntegerField(help_text='Ticks in which happiness comes halfway back to 50 %.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(1000000)], verbose_name='memory')),
                ('vip_wealth', models.FloatField(help_text='From this wealth, a city sends VIPs.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(100)], verbose_name='wealth for VIPs')),
                ('vip_share', models.FloatField(help_text="From 0 to 1, of a rich city's visitors.", validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(1)], verbose_name='share of VIPs')),
                ('vip_spending', models.FloatField(help_text='Times that of their neighbours.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(100)], verbose_name="VIPs' spending")),
                ('car_share', models.FloatField(help_text='From 0 to 1. The others come by bus.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(1)], verbose_name='share by car')),
                ('people_per_car', models.FloatField(help_text='On average.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(100)], verbose_name='people in a car')),
                ('parking_price', models.BigIntegerField(help_text='Dollawrs a car for the shortest stay; longer costs more.', validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(1000)], verbose_name='parking')),
                ('visitors_per_relation', models.BigIntegerField(help_text='Admitted from that city.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(1000000)], verbose_name='visitors for a point of relation')),
                ('twinning_factor', models.FloatField(help_text="Multiplies the zoo's pull, for good.", validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(5)], verbose_name='twinning')),
                ('ration_price', models.FloatField(help_text="Dollawrs at a market, times the city's wealth.", validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0.01), django.core.validators.MaxValueValidator(10000)], verbose_name='price of a ration')),
                ('most_rations', models.BigIntegerField(help_text='Rations that a zoo can keep.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(1000000000)], verbose_name='largest stock')),
                ('mayor_sprite', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='sprites.sprite', verbose_name='portrait of the mayor')),
                ('ruins_sprite', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='sprites.sprite', verbose_name='sprite of ruins')),
                ('usual_style', models.ForeignKey(help_text='For biomes that have none of their own.', on_delete=django.db.models.deletion.PROTECT, related_name='+', to='cities.citystyle', verbose_name='usual architecture')),
            ],
            options={
                'verbose_name': 'city settings',
                'verbose_name_plural': 'city settings',
                'ordering': ['key'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='RunningCampaign',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('campaign', models.CharField(max_length=100)),
                ('until', models.BigIntegerField(db_index=True)),
                ('city', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='cities.city')),
                ('zoo', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='zoo.zoo')),
            ],
            options={
                'constraints': [models.UniqueConstraint(models.F('zoo'), models.F('city'), name='one_campaign_a_city')],
            },
        ),
    ]
