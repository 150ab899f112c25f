import apps.content.fields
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
            name='Lab',
            fields=[
                ('site', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, primary_key=True, serialize=False, to='world.site', verbose_name='site')),
                ('kind', models.CharField(max_length=100, verbose_name='kind')),
            ],
            options={
                'verbose_name': 'lab',
                'verbose_name_plural': 'labs',
            },
        ),
        migrations.CreateModel(
            name='TradeTuning',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(help_text="The row's name in packs and in the API, in English. Fixed once published.", max_length=100, unique=True, validators=[django.core.validators.RegexValidator('\\A[a-z][a-z0-9_]*\\Z', 'Use lower-case letters, digits and underscores.')], verbose_name='key')),
                ('retired', models.BooleanField(default=False, help_text='No longer offered. Players keep what they already have.', verbose_name='retired')),
                ('published', models.BooleanField(default=False, editable=False, verbose_name='published')),
                ('lab_buying_share', models.FloatField(help_text='From 0 to 1: a share of the reference price.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(1)], verbose_name="labs' buying price")),
                ('lab_renewal_ticks', models.BigIntegerField(help_text='Ticks between two draws.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(1000000)], verbose_name='renewal of offers')),
                ('loading_ticks', models.FloatField(help_text='Ticks added to every trip, at speed 1.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(100)], verbose_name='loading')),
                ('km_per_tick', models.FloatField(help_text='Kilometres a tick, at speed 1.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(10000)], verbose_name='truck speed')),
                ('mountain_speed', models.FloatField(help_text='Multiplier: 1 is no change.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0.1), django.core.validators.MaxValueValidator(1)], verbose_name='speed in mountains')),
                ('jam_speed', models.FloatField(help_text='Multiplier: 1 is no change.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0.1), django.core.validators.MaxValueValidator(1)], verbose_name='speed in a jam')),
                ('rush_speed', models.FloatField(help_text='Multiplier: 1 is no change.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0.1), django.core.validators.MaxValueValidator(1)], verbose_name='speed at rush hour')),
                ('rush_km', models.BigIntegerField(help_text='Kilometres around a city.', validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(300)], verbose_name='reach of rush hour')),
                ('tolled_roads', models.FloatField(help_text='From 0 to 1: the share of all roads.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(1)], verbose_name='tolled roads')),
                ('toll_share', models.FloatField(help_text="From 0 to 1: a share of the cargo's price.", validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(1)], verbose_name='toll')),
                ('busy_traffic', models.FloatField(help_text='Recent trips from which the map draws it.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(100)], verbose_name='busy route')),
                ('traffic_half_life', models.BigIntegerField(help_text='Ticks in which it fades by half.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(1000000)], verbose_name='memory of traffic')),
                ('heliport_points', models.BigIntegerField(help_text='Research points to unlock it.', validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(1000000000000)], verbose_name='heliport')),
                ('flight_price', models.BigIntegerField(help_text='Dollawrs.', validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(1000000000000)], verbose_name='instant trip')),
            ],
            options={
                'verbose_name': 'trade settings',
                'verbose_name_plural': 'trade settings',
                'ordering': ['key'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Delivery',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('left_at', models.BigIntegerField(verbose_name='tick of departure')),
                ('arrives_at', models.BigIntegerField(db_index=True, verbose_name='tick of arrival')),
                ('set_aside', models.BooleanField(default=False, verbose_name='set aside')),
                ('animal', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='zoo.animal', verbose_name='animal')),
                ('origin', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='world.site', verbose_name='origin')),
                ('zoo', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='zoo.zoo', verbose_name='zoo')),
            ],
            options={
                'verbose_name': 'delivery',
                'verbose_name_plural': 'deliveries',
            },
        ),
        migrations.CreateModel(
            name='LabKind',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(help_text="The row's name in packs and in the API, in English. Fixed once published.", max_length=100, unique=True, validators=[django.core.validators.RegexValidator('\\A[a-z][a-z0-9_]*\\Z', 'Use lower-case letters, digits and underscores.')], verbose_name='key')),
                ('retired', models.BooleanField(default=False, help_text='No longer offered. Players keep what they already have.', verbose_name='retired')),
                ('published', models.BooleanField(default=False, editable=False, verbose_name='published')),
                ('name_en', models.CharField(max_length=80, verbose_name='name in English')),
                ('name_fr', models.CharField(max_length=80, verbose_name='name in French')),
                ('weight', models.BigIntegerField(help_text='How often a new lab is of this kind. 0 is never.', validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(1000000)], verbose_name='weight')),
                ('rare_offers', models.BigIntegerField(help_text='How many are drawn at each renewal.', validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(20)], verbose_name='rare offers')),
                ('reproduction_score', models.FloatField(help_text='Points out of 100 that its animals leave with.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(100)], verbose_name='reproduction score')),
                ('sprite', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='sprites.sprite', verbose_name='sprite')),
                ('technician_sprite', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='sprites.sprite', verbose_name='portrait of the technician')),
            ],
            options={
                'verbose_name': 'kind of lab',
                'verbose_name_plural': 'kinds of lab',
                'ordering': ['key'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='LabOffer',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(help_text="The row's name in packs and in the API, in English. Fixed once published.", max_length=100, unique=True, validators=[django.core.validators.RegexValidator('\\A[a-z][a-z0-9_]*\\Z', 'Use lower-case letters, digits and underscores.')], verbose_name='key')),
                ('retired', models.BooleanField(default=False, help_text='No longer offered. Players keep what they already have.', verbose_name='retired')),
                ('published', models.BooleanField(default=False, editable=False, verbose_name='published')),
                ('baby', models.BooleanField(default=False, verbose_name='baby')),
                ('always', models.BooleanField(default=False, help_text='On offer at all times, in any number.', verbose_name='always')),
                ('weight', models.BigIntegerField(help_text='Its odds as a rare offer. 0 is never.', validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(2000000000)], verbose_name='weight')),
                ('price_factor', models.FloatField(help_text='Times the reference price.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0.01), django.core.validators.MaxValueValidator(100)], verbose_name='price factor')),
                ('lab', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='offers', to='trade.labkind', verbose_name='kind of lab')),
                ('species', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='lab_offers', to='zoo.species', verbose_name='species')),
            ],
            options={
                'verbose_name': 'lab offer',
                'verbose_name_plural': 'lab offers',
                'ordering': ['lab', 'species', 'baby'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='RarePurchase',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('offer', models.CharField(max_length=100)),
                ('until_tick', models.BigIntegerField()),
                ('lab', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='trade.lab')),
                ('zoo', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='zoo.zoo')),
            ],
        ),
        migrations.CreateModel(
            name='Route',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('traffic', models.FloatField(default=0)),
                ('last_trip_at', models.BigIntegerField(default=0)),
                ('origin', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='world.site')),
                ('zoo', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='zoo.zoo')),
            ],
            options={
                'constraints': [models.UniqueConstraint(models.F('zoo'), models.F('origin'), name='one_route_between_sites')],
            },
        ),
    ]
