import apps.content.fields
import apps.content.rows_field
import django.core.validators
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('sprites', '0001_initial'),
    ]

    operations = [
        migrations.CreateModel(
            name='Biome',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(help_text="The row's name in packs and in the API, in English. Fixed once published.", max_length=100, unique=True, validators=[django.core.validators.RegexValidator('\\A[a-z][a-z0-9_]*\\Z', 'Use lower-case letters, digits and underscores.')], verbose_name='key')),
                ('retired', models.BooleanField(default=False, help_text='No longer offered. Players keep what they already have.', verbose_name='retired')),
                ('published', models.BooleanField(default=False, editable=False, verbose_name='published')),
                ('name_en', models.CharField(max_length=80, verbose_name='name in English')),
                ('name_fr', models.CharField(max_length=80, verbose_name='name in French')),
                ('colour', models.CharField(help_text='As #rrggbb. It blends into its neighbours.', max_length=7, validators=[django.core.validators.RegexValidator('\\A#[0-9a-fA-F]{6}\\Z', 'Write a colour as #rrggbb.')], verbose_name='ground colour')),
                ('temperature', models.BigIntegerField(help_text='°C of a new cell of this biome.', validators=[django.core.validators.MinValueValidator(-60), django.core.validators.MaxValueValidator(60)], verbose_name='natural temperature')),
                ('water', models.BooleanField(default=False, help_text='It ripples, and visitors walk round it.', verbose_name='water')),
                ('scenery', apps.content.rows_field.RowsField(blank=True, default=list, help_text='What grows on empty cells. A higher weight shows more often.', verbose_name='scenery')),
            ],
            options={
                'verbose_name': 'biome',
                'verbose_name_plural': 'biomes',
                'ordering': ['key'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='NamePool',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(help_text="The row's name in packs and in the API, in English. Fixed once published.", max_length=100, unique=True, validators=[django.core.validators.RegexValidator('\\A[a-z][a-z0-9_]*\\Z', 'Use lower-case letters, digits and underscores.')], verbose_name='key')),
                ('retired', models.BooleanField(default=False, help_text='No longer offered. Players keep what they already have.', verbose_name='retired')),
                ('published', models.BooleanField(default=False, editable=False, verbose_name='published')),
                ('beginnings', models.TextField(help_text='One on each line. The same names serve both languages.', verbose_name='beginnings')),
                ('endings', models.TextField(blank=True, help_text='Optional. One on each line, joined to a beginning. Write _ for a space.', verbose_name='endings')),
            ],
            options={
                'verbose_name': 'name pool',
                'verbose_name_plural': 'name pools',
                'ordering': ['key'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Season',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(help_text="The row's name in packs and in the API, in English. Fixed once published.", max_length=100, unique=True, validators=[django.core.validators.RegexValidator('\\A[a-z][a-z0-9_]*\\Z', 'Use lower-case letters, digits and underscores.')], verbose_name='key')),
                ('retired', models.BooleanField(default=False, help_text='No longer offered. Players keep what they already have.', verbose_name='retired')),
                ('published', models.BooleanField(default=False, editable=False, verbose_name='published')),
                ('name_en', models.CharField(max_length=80, verbose_name='name in English')),
                ('name_fr', models.CharField(max_length=80, verbose_name='name in French')),
                ('visitors', models.FloatField(help_text='Multiplies what cities send: 1 is no change.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(5)], verbose_name='visitors')),
                ('breeding_chance', models.FloatField(help_text="From 0.05 to 1: the odds that a pair's try succeeds.", validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0.05), django.core.validators.MaxValueValidator(1)], verbose_name='breeding chance')),
                ('truck_speed', models.FloatField(help_text='Multiplier: 1 is no change.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0.1), django.core.validators.MaxValueValidator(5)], verbose_name='truck speed')),
                ('warmth', models.BigIntegerField(help_text="°C added on the map. Zoos' cells keep theirs.", validators=[django.core.validators.MinValueValidator(-30), django.core.validators.MaxValueValidator(30)], verbose_name='warmth')),
                ('tint', models.CharField(help_text="As #rrggbb: what the map's land leans towards.", max_length=7, validators=[django.core.validators.RegexValidator('\\A#[0-9a-fA-F]{6}\\Z', 'Write a colour as #rrggbb.')], verbose_name='tint')),
                ('migration', models.BooleanField(default=False, help_text='Wild herds cross the map.', verbose_name='migration')),
            ],
            options={
                'verbose_name': 'season',
                'verbose_name_plural': 'seasons',
                'ordering': ['key'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='SiteDensity',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(help_text="The row's name in packs and in the API, in English. Fixed once published.", max_length=100, unique=True, validators=[django.core.validators.RegexValidator('\\A[a-z][a-z0-9_]*\\Z', 'Use lower-case letters, digits and underscores.')], verbose_name='key')),
                ('retired', models.BooleanField(default=False, help_text='No longer offered. Players keep what they already have.', verbose_name='retired')),
                ('published', models.BooleanField(default=False, editable=False, verbose_name='published')),
                ('per_side', models.BigIntegerField(help_text='Along each side of a region: 5 gives 25 sites. Regions already drawn do not change.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(12)], verbose_name='sites per 1,000 km')),
                ('promised', models.BigIntegerField(help_text='Sites that every new zoo must have in its first view.', validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(100)], verbose_name='promised')),
            ],
            options={
                'verbose_name': 'site density',
                'verbose_name_plural': 'site densities',
                'ordering': ['key'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Weather',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(help_text="The row's name in packs and in the API, in English. Fixed once published.", max_length=100, unique=True, validators=[django.core.validators.RegexValidator('\\A[a-z][a-z0-9_]*\\Z', 'Use lower-case letters, digits and underscores.')], verbose_name='key')),
                ('retired', models.BooleanField(default=False, help_text='No longer offered. Players keep what they already have.', verbose_name='retired')),
                ('published', models.BooleanField(default=False, editable=False, verbose_name='published')),
                ('name_en', models.CharField(max_length=80, verbose_name='name in English')),
                ('name_fr', models.CharField(max_length=80, verbose_name='name in French')),
                ('look', models.CharField(choices=[('clear', 'Clear sky'), ('clouds', 'Clouds'), ('rain', 'Rain'), ('storm', 'Storm'), ('snow', 'Snow'), ('heat', 'Heat haze')], max_length=10, verbose_name='look')),
                ('notable', models.BooleanField(default=False, help_text='The map announces it as a weather event.', verbose_name='notable')),
                ('weight', models.BigIntegerField(help_text='How often it comes. 0 is never.', validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(1000000)], verbose_name='weight')),
                ('coldest', models.BigIntegerField(help_text='°C below which it never comes.', validators=[django.core.validators.MinValueValidator(-60), django.core.validators.MaxValueValidator(60)], verbose_name='coldest')),
                ('hottest', models.BigIntegerField(help_text='°C above which it never comes.', validators=[django.core.validators.MinValueValidator(-60), django.core.validators.MaxValueValidator(60)], verbose_name='hottest')),
                ('visitors', models.FloatField(help_text='Multiplies what cities send: 1 is no change.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(5)], verbose_name='visitors')),
                ('breeding_chance', models.FloatField(help_text="Multiplies the season's: 1 is no change.", validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0.05), django.core.validators.MaxValueValidator(5)], verbose_name='breeding chance')),
                ('truck_speed', models.FloatField(help_text='Multiplier: 1 is no change.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0.1), django.core.validators.MaxValueValidator(5)], verbose_name='truck speed')),
            ],
            options={
                'verbose_name': 'kind of weather',
                'verbose_name_plural': 'kinds of weather',
                'ordering': ['key'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Climate',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(help_text="The row's name in packs and in the API, in English. Fixed once published.", max_length=100, unique=True, validators=[django.core.validators.RegexValidator('\\A[a-z][a-z0-9_]*\\Z', 'Use lower-case letters, digits and underscores.')], verbose_name='key')),
                ('retired', models.BooleanField(default=False, help_text='No longer offered. Players keep what they already have.', verbose_name='retired')),
                ('published', models.BooleanField(default=False, editable=False, verbose_name='published')),
                ('name_en', models.CharField(max_length=80, verbose_name='name in English')),
                ('name_fr', models.CharField(max_length=80, verbose_name='name in French')),
                ('temperature', models.BigIntegerField(help_text='°C. Each place takes the nearest climate.', validators=[django.core.validators.MinValueValidator(-60), django.core.validators.MaxValueValidator(60)], verbose_name='typical temperature')),
                ('highland', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='world.biome', verbose_name='highland')),
                ('lowland', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='world.biome', verbose_name='lowland')),
                ('water', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='world.biome', verbose_name='water')),
            ],
            options={
                'verbose_name': 'climate',
                'verbose_name_plural': 'climates',
                'ordering': ['key'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='MapTuning',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(help_text="The row's name in packs and in the API, in English. Fixed once published.", max_length=100, unique=True, validators=[django.core.validators.RegexValidator('\\A[a-z][a-z0-9_]*\\Z', 'Use lower-case letters, digits and underscores.')], verbose_name='key')),
                ('retired', models.BooleanField(default=False, help_text='No longer offered. Players keep what they already have.', verbose_name='retired')),
                ('published', models.BooleanField(default=False, editable=False, verbose_name='published')),
                ('first_step_points', models.BigIntegerField(help_text='Research points.', validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(1000000000000)], verbose_name='first enlargement')),
                ('step_price_factor', models.FloatField(help_text='Each enlargement costs this many times the last.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(10)], verbose_name='price factor')),
                ('step_area', models.FloatField(help_text='1 adds as much as the first view.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0.1), django.core.validators.MaxValueValidator(3)], verbose_name='area of a step')),
                ('most_steps', models.BigIntegerField(help_text='How many a zoo can buy.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(12)], verbose_name='enlargements')),
                ('halo_visitors', models.BigIntegerField(help_text='Visitors admitted in a season, past which a zoo glows.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(1000000000)], verbose_name='halo')),
                ('graveyard_level', models.BigIntegerField(help_text='Enlargements after which it can be found.', validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(12)], verbose_name="graveyard's trail")),
                ('graveyard_coins', models.BigIntegerField(help_text='Dollawrs, once for a zoo.', validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(1000000000000)], verbose_name="graveyard's treasure")),
                ('graveyard_points', models.BigIntegerField(help_text='Research points, once for a zoo.', validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(1000000000000)], verbose_name="graveyard's lore")),
                ('herds', apps.content.rows_field.RowsField(blank=True, default=list, help_text='What crosses the map in a season of migration. A higher weight shows more.', verbose_name='wild herds')),
                ('graveyard_sprite', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='sprites.sprite', verbose_name='sprite of the graveyard')),
                ('zoo_sprite', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='sprites.sprite', verbose_name='sprite of a zoo')),
            ],
            options={
                'verbose_name': 'map settings',
                'verbose_name_plural': 'map settings',
                'ordering': ['key'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Region',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('kind', models.CharField(max_length=10)),
                ('column', models.IntegerField()),
                ('row', models.IntegerField()),
            ],
            options={
                'constraints': [models.UniqueConstraint(models.F('column'), models.F('row'), models.F('kind'), name='region_sown_once')],
            },
        ),
        migrations.CreateModel(
            name='Site',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('kind', models.CharField(max_length=10, verbose_name='kind')),
                ('name', models.CharField(max_length=40, verbose_name='name')),
                ('x', models.FloatField(verbose_name='km east')),
                ('y', models.FloatField(verbose_name='km south')),
            ],
            options={
                'verbose_name': 'site',
                'verbose_name_plural': 'sites',
                'indexes': [models.Index(fields=['x', 'y'], name='world_site_x_ee2650_idx')],
            },
        ),
        migrations.CreateModel(
            name='World',
            fields=[
                ('id', models.PositiveSmallIntegerField(default=1, primary_key=True, serialize=False)),
                ('seed', models.BigIntegerField(verbose_name='seed')),
                ('tick', models.BigIntegerField(default=0, verbose_name='tick')),
                ('phase', models.CharField(blank=True, max_length=40, verbose_name='phase')),
                ('pinned_release', models.PositiveIntegerField(null=True)),
                ('lease_holder', models.UUIDField(null=True)),
                ('lease_ends_at', models.DateTimeField(null=True)),
                ('tick_started_at', models.DateTimeField(null=True)),
                ('tick_ended_at', models.DateTimeField(null=True, verbose_name='end of the last tick')),
                ('tick_ms', models.FloatField(null=True, verbose_name='length of the last tick, in ms')),
                ('zoos_founded', models.PositiveIntegerField(default=0, verbose_name='zoos founded')),
                ('settled_km2', models.FloatField(default=0)),
            ],
            options={
                'verbose_name': 'world',
                'verbose_name_plural': 'world',
                'constraints': [models.CheckConstraint(condition=models.Q(('id', 1)), name='one_world')],
            },
        ),
        migrations.CreateModel(
            name='WorldTuning',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(help_text="The row's name in packs and in the API, in English. Fixed once published.", max_length=100, unique=True, validators=[django.core.validators.RegexValidator('\\A[a-z][a-z0-9_]*\\Z', 'Use lower-case letters, digits and underscores.')], verbose_name='key')),
                ('retired', models.BooleanField(default=False, help_text='No longer offered. Players keep what they already have.', verbose_name='retired')),
                ('published', models.BooleanField(default=False, editable=False, verbose_name='published')),
                ('season_days', models.BigIntegerField(help_text='Game days of 24 ticks.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(365)], verbose_name='length of a season')),
                ('view_km', models.BigIntegerField(help_text='Kilometres that a new zoo sees.', validators=[django.core.validators.MinValueValidator(100), django.core.validators.MaxValueValidator(2000)], verbose_name='first view')),
                ('zoo_spacing_km', models.BigIntegerField(help_text='Kilometres, on average. Zoos that exist never move.', validators=[django.core.validators.MinValueValidator(30), django.core.validators.MaxValueValidator(1000)], verbose_name='space between zoos')),
                ('dawn', models.BigIntegerField(help_text='The game hour at which night ends.', validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(23)], verbose_name='dawn')),
                ('dusk', models.BigIntegerField(help_text='The game hour at which night falls.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(24)], verbose_name='dusk')),
                ('pole_to_equator_km', models.BigIntegerField(help_text='Kilometres. The first zoo stands halfway.', validators=[django.core.validators.MinValueValidator(500), django.core.validators.MaxValueValidator(50000)], verbose_name='from pole to equator')),
                ('pole_temperature', models.BigIntegerField(help_text='°C on the map.', validators=[django.core.validators.MinValueValidator(-60), django.core.validators.MaxValueValidator(60)], verbose_name='at the pole')),
                ('equator_temperature', models.BigIntegerField(help_text='°C on the map.', validators=[django.core.validators.MinValueValidator(-60), django.core.validators.MaxValueValidator(60)], verbose_name='at the equator')),
                ('highland_cooling', models.BigIntegerField(help_text='°C less on highland.', validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(30)], verbose_name='cooling with height')),
                ('weather_km', models.BigIntegerField(help_text='Kilometres.', validators=[django.core.validators.MinValueValidator(200), django.core.validators.MaxValueValidator(5000)], verbose_name='size of a weather region')),
                ('weather_ticks', models.BigIntegerField(help_text='Ticks, for weather and traffic jams.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(1000000)], verbose_name='length of a spell')),
                ('jam_chance', models.FloatField(help_text='From 0 to 1, for each region and spell.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(1)], verbose_name='chance of a jam')),
                ('usual_weather', models.ForeignKey(help_text='Where no other is possible.', on_delete=django.db.models.deletion.PROTECT, related_name='+', to='world.weather', verbose_name='usual weather')),
            ],
            options={
                'verbose_name': 'world settings',
                'verbose_name_plural': 'world settings',
                'ordering': ['key'],
                'abstract': False,
            },
        ),
    ]
