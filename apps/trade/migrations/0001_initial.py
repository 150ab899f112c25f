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
            name='AuctionTuning',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(help_text="The row's name in packs and in the API, in English. Fixed once published.", max_length=100, unique=True, validators=[django.core.validators.RegexValidator('\\A[a-z][a-z0-9_]*\\Z', 'Use lower-case letters, digits and underscores.')], verbose_name='key')),
                ('retired', models.BooleanField(default=False, help_text='No longer offered. Players keep what they already have.', verbose_name='retired')),
                ('published', models.BooleanField(default=False, editable=False, verbose_name='published')),
                ('not_ready', models.BooleanField(default=False, help_text='It stays out of releases, with any new row that refers to it.', verbose_name='not ready')),
                ('lengths', apps.content.rows_field.RowsField(default=list, help_text='What a seller may choose from.', verbose_name='lengths of a lot')),
                ('newborn_ticks', models.BigIntegerField(help_text='Ticks.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(1000000)], verbose_name="length of a newborn's lot")),
                ('price_cap', models.FloatField(help_text='Times the reference price.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(100)], verbose_name='highest price')),
                ('bid_step', models.FloatField(help_text='From 0 to 1: a share of the current price.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(1)], verbose_name='bid step')),
                ('last_moment_ticks', models.BigIntegerField(help_text='Ticks in which a bid extends the lot.', validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(1000000)], verbose_name='last moment')),
                ('extension_ticks', models.BigIntegerField(help_text='Ticks.', validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(1000000)], verbose_name='extension')),
                ('answer_ticks', models.BigIntegerField(help_text='Ticks after which silence accepts.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(1000000)], verbose_name='time to answer')),
                ('retraction_ticks', models.BigIntegerField(help_text='Ticks after the close, from which a bid may be taken back.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(1000000)], verbose_name="bidder's patience")),
                ('seller_fee', models.FloatField(help_text='A share of the price. Swapping animals must cost money.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0.001), django.core.validators.MaxValueValidator(1)], verbose_name="seller's fee")),
                ('lowest_factor', models.FloatField(help_text="Times the species' price.", validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0.05), django.core.validators.MaxValueValidator(1)], verbose_name='lowest reference')),
                ('highest_factor', models.FloatField(help_text="Times the species' price.", validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(10)], verbose_name='highest reference')),
                ('elasticity', models.FloatField(help_text='The reference tends to (bidders / sellers) to this power.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(2)], verbose_name='elasticity')),
                ('daily_move', models.FloatField(help_text='From 0 to 1: a share of the way, each game day.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(1)], verbose_name='daily move')),
                ('demand_ticks', models.BigIntegerField(help_text='Ticks of lots and bids that count.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(1000000)], verbose_name='window of demand')),
                ('least_traders', models.BigIntegerField(help_text='With fewer zoos trading a species, its price returns to base.', validators=[django.core.validators.MinValueValidator(3), django.core.validators.MaxValueValidator(1000000)], verbose_name='fewest traders')),
                ('history_ticks', models.BigIntegerField(help_text='Ticks that charts look back, and that past lots and animals are kept.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(1000000)], verbose_name='history')),
                ('suspicious_sales', models.BigIntegerField(help_text='Sales between two players.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(1000000)], verbose_name='suspicious count')),
                ('suspicious_ratio', models.FloatField(help_text='This many times the reference, or that much under it.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(100)], verbose_name='suspicious price')),
            ],
            options={
                'verbose_name': 'auction settings',
                'verbose_name_plural': 'auction settings',
                'ordering': ['key'],
                'abstract': False,
            },
        ),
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
            name='PriceDay',
            fields=[
                ('tick', models.BigIntegerField(primary_key=True, serialize=False)),
                ('factors', models.JSONField()),
            ],
        ),
        migrations.CreateModel(
            name='TradeTuning',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(help_text="The row's name in packs and in the API, in English. Fixed once published.", max_length=100, unique=True, validators=[django.core.validators.RegexValidator('\\A[a-z][a-z0-9_]*\\Z', 'Use lower-case letters, digits and underscores.')], verbose_name='key')),
                ('retired', models.BooleanField(default=False, help_text='No longer offered. Players keep what they already have.', verbose_name='retired')),
                ('published', models.BooleanField(default=False, editable=False, verbose_name='published')),
                ('not_ready', models.BooleanField(default=False, help_text='It stays out of releases, with any new row that refers to it.', verbose_name='not ready')),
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
                ('left_at', models.BigIntegerField(null=True, verbose_name='tick of departure')),
                ('arrives_at', models.BigIntegerField(db_index=True, null=True, verbose_name='tick of arrival')),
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
                ('not_ready', models.BooleanField(default=False, help_text='It stays out of releases, with any new row that refers to it.', verbose_name='not ready')),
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
                ('not_ready', models.BooleanField(default=False, help_text='It stays out of releases, with any new row that refers to it.', verbose_name='not ready')),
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
            name='Lot',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('species', models.CharField(max_length=100, verbose_name='species')),
                ('reference', models.BigIntegerField(verbose_name='reference price')),
                ('ceiling', models.BigIntegerField()),
                ('opening_price', models.BigIntegerField(verbose_name='opening price')),
                ('buy_now', models.BigIntegerField(null=True, verbose_name='buy-now price')),
                ('reserve', models.BigIntegerField(null=True)),
                ('opened_at', models.BigIntegerField(db_index=True, verbose_name='tick of opening')),
                ('ends_at', models.BigIntegerField(verbose_name='tick of closing')),
                ('due_at', models.BigIntegerField()),
                ('price', models.BigIntegerField(verbose_name='price')),
                ('status', models.CharField(max_length=10, verbose_name='state')),
                ('bid_count', models.IntegerField(verbose_name='bids')),
                ('leader_max', models.BigIntegerField()),
                ('escrow', models.BigIntegerField()),
                ('set_aside', models.BooleanField(default=False, verbose_name='set aside')),
                ('animal', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='zoo.animal', verbose_name='animal')),
                ('leader', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='zoo.zoo')),
                ('seller', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='zoo.zoo', verbose_name='seller')),
            ],
            options={
                'verbose_name': 'lot',
                'verbose_name_plural': 'lots',
            },
        ),
        migrations.CreateModel(
            name='Bid',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('amount', models.BigIntegerField()),
                ('tick', models.BigIntegerField()),
                ('zoo', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='zoo.zoo')),
                ('lot', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='bids', to='trade.lot')),
            ],
        ),
        migrations.CreateModel(
            name='NewbornReserve',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('species', models.CharField(max_length=100)),
                ('price', models.BigIntegerField()),
                ('zoo', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='zoo.zoo')),
            ],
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
        ),
        migrations.CreateModel(
            name='Sale',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('species', models.CharField(max_length=100, verbose_name='species')),
                ('price', models.BigIntegerField(verbose_name='price')),
                ('reference', models.BigIntegerField(verbose_name='reference price')),
                ('tick', models.BigIntegerField(db_index=True, verbose_name='tick')),
                ('animal', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='zoo.animal', verbose_name='animal')),
                ('buyer', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='zoo.zoo', verbose_name='buyer')),
                ('lot', models.OneToOneField(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='sale', to='trade.lot')),
                ('seller', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='zoo.zoo', verbose_name='seller')),
            ],
            options={
                'verbose_name': 'sale',
                'verbose_name_plural': 'sales',
            },
        ),
        migrations.CreateModel(
            name='SuspiciousPair',
            fields=[
            ],
            options={
                'verbose_name': 'suspicious pair',
                'verbose_name_plural': 'suspicious pairs',
                'proxy': True,
                'default_permissions': ['view'],
                'indexes': [],
                'constraints': [],
            },
            bases=('trade.sale',),
        ),
        migrations.CreateModel(
            name='Bygones',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('species', models.CharField(max_length=100)),
                ('deaths', models.BigIntegerField(default=0)),
                ('lab_sales', models.BigIntegerField(default=0)),
                ('sales', models.BigIntegerField(default=0)),
                ('purchases', models.BigIntegerField(default=0)),
                ('zoo', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='zoo.zoo')),
            ],
            options={
                'constraints': [models.UniqueConstraint(models.F('zoo'), models.F('species'), name='one_tally_a_species')],
            },
        ),
        migrations.AddIndex(
            model_name='lot',
            index=models.Index(condition=models.Q(('status__in', ['open', 'deciding'])), fields=['due_at'], name='live_lots'),
        ),
        migrations.AddConstraint(
            model_name='lot',
            constraint=models.UniqueConstraint(models.F('animal'), condition=models.Q(('status__in', ['open', 'deciding'])), name='one_live_lot_an_animal'),
        ),
        migrations.AddConstraint(
            model_name='lot',
            constraint=models.CheckConstraint(condition=models.Q(models.Q(('escrow', 0), ('leader', None)), models.Q(('status__in', ['open', 'deciding']), ('escrow__gte', models.F('price')), ('leader__isnull', False)), _connector='OR'), name='escrow_covers_the_price'),
        ),
        migrations.AddConstraint(
            model_name='bid',
            constraint=models.UniqueConstraint(models.F('lot'), models.F('zoo'), name='one_bid_a_zoo'),
        ),
        migrations.AddConstraint(
            model_name='newbornreserve',
            constraint=models.UniqueConstraint(models.F('zoo'), models.F('species'), name='one_reserve_a_species'),
        ),
        migrations.AddConstraint(
            model_name='route',
            constraint=models.UniqueConstraint(models.F('zoo'), models.F('origin'), name='one_route_between_sites'),
        ),
        migrations.AddIndex(
            model_name='sale',
            index=models.Index(fields=['species', 'tick'], name='trade_sale_species_4d6be9_idx'),
        ),
    ]
