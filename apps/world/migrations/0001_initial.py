import apps.content.fields
import apps.content.rows_field
import django.core.validators
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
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
                ('endings', models.TextField(blank=True, help_text='One on each line, joined to a beginning. Optional.', verbose_name='endings')),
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
                ('promised', models.BigIntegerField(help_text='Sites that every new zoo must have in its first view.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(100)], verbose_name='promised')),
            ],
            options={
                'verbose_name': 'site density',
                'verbose_name_plural': 'site densities',
                'ordering': ['key'],
                'abstract': False,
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
            ],
            options={
                'verbose_name': 'world settings',
                'verbose_name_plural': 'world settings',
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
    ]
