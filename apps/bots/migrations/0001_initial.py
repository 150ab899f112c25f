import apps.content.fields
import django.core.validators
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('sprites', '0001_initial'),
        ('zoo', '0001_initial'),
    ]

    operations = [
        migrations.CreateModel(
            name='Bot',
            fields=[
                ('zoo', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, primary_key=True, serialize=False, to='zoo.zoo', verbose_name='zoo')),
                ('strategy', models.CharField(max_length=100, verbose_name='strategy')),
                ('next_turn', models.BigIntegerField(db_index=True, verbose_name='tick of next turn')),
                ('set_aside', models.BooleanField(default=False, verbose_name='set aside')),
            ],
            options={
                'verbose_name': 'bot',
                'verbose_name_plural': 'bots',
            },
        ),
        migrations.CreateModel(
            name='BotTuning',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(help_text="The row's name in packs and in the API, in English. Fixed once published.", max_length=100, unique=True, validators=[django.core.validators.RegexValidator('\\A[a-z][a-z0-9_]*\\Z', 'Use lower-case letters, digits and underscores.')], verbose_name='key')),
                ('retired', models.BooleanField(default=False, help_text='No longer offered. Players keep what they already have.', verbose_name='retired')),
                ('published', models.BooleanField(default=False, editable=False, verbose_name='published')),
                ('not_ready', models.BooleanField(default=False, help_text='It stays out of releases, with any new row that refers to it.', verbose_name='not ready')),
                ('neighbours', models.BigIntegerField(help_text="Running zoos in each player's first view. Bots fill in.", validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(30)], verbose_name='neighbours')),
                ('opening_lots', models.BigIntegerField(help_text='Animals that a new bot is given to auction, as far as its sale slots allow.', validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(10)], verbose_name='opening lots')),
                ('turn_ticks', models.BigIntegerField(help_text='Ticks, multiplied by the level of its research centre.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(1000000)], verbose_name='time between turns')),
                ('turns_a_tick', models.BigIntegerField(help_text='At most, in the whole world; and as many looks at new lots. More slow the tick.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(1000)], verbose_name='turns in a tick')),
                ('actions_a_turn', models.BigIntegerField(help_text='At most.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(50)], verbose_name='actions in a turn')),
                ('attention_ticks', models.BigIntegerField(help_text="Ticks before bots look at a player's lot.", validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(1000000)], verbose_name='reaction time')),
                ('attentive_bots', models.BigIntegerField(help_text='The nearest to a new lot. Others see it on their turn.', validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(50)], verbose_name='bots that react')),
                ('resale_ticks', models.BigIntegerField(help_text='Ticks in which bots offer no more than an animal last sold for.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(1000000)], verbose_name='memory of prices')),
                ('saving_ticks', models.BigIntegerField(help_text='Ticks of takings that a bot will save up.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(1000000)], verbose_name='patience')),
                ('payback_ticks', models.BigIntegerField(help_text='Ticks in which a purchase should repay itself.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(1000000)], verbose_name='payback')),
                ('pocket_money', models.FloatField(help_text='From 0 to 1: the share of its purse that it spends without counting.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(1)], verbose_name='pocket money')),
                ('full_house', models.FloatField(help_text='From 0 to 1: how full a zoo is when it wants a bigger ticket office.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(1)], verbose_name='full house')),
                ('replacement_gain', models.FloatField(help_text='Times the appeal of the animal that a full zoo gives up.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(100)], verbose_name='gain to replace')),
                ('rescue_ticks', models.BigIntegerField(help_text='Ticks before a danger kills, at which a bot sells the animal.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(1000000)], verbose_name='last resort')),
                ('outgrown_levels', models.BigIntegerField(help_text='This many levels under its research, a bot keeps only one pair a level.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(7)], verbose_name='outgrown species')),
                ('most_animals', models.BigIntegerField(help_text='Animals on show. Larger bot zoos slow the tick.', validators=[django.core.validators.MinValueValidator(2), django.core.validators.MaxValueValidator(200)], verbose_name='largest collection')),
            ],
            options={
                'verbose_name': 'bot settings',
                'verbose_name_plural': 'bot settings',
                'ordering': ['key'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Strategy',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(help_text="The row's name in packs and in the API, in English. Fixed once published.", max_length=100, unique=True, validators=[django.core.validators.RegexValidator('\\A[a-z][a-z0-9_]*\\Z', 'Use lower-case letters, digits and underscores.')], verbose_name='key')),
                ('retired', models.BooleanField(default=False, help_text='No longer offered. Players keep what they already have.', verbose_name='retired')),
                ('published', models.BooleanField(default=False, editable=False, verbose_name='published')),
                ('not_ready', models.BooleanField(default=False, help_text='It stays out of releases, with any new row that refers to it.', verbose_name='not ready')),
                ('name_en', models.CharField(max_length=80, verbose_name='name in English')),
                ('name_fr', models.CharField(max_length=80, verbose_name='name in French')),
                ('description_en', models.CharField(blank=True, max_length=300, verbose_name='description in English')),
                ('description_fr', models.CharField(blank=True, max_length=300, verbose_name='description in French')),
                ('weight', models.BigIntegerField(help_text='How often a new bot follows it. 0 is never.', validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(1000000)], verbose_name='weight')),
                ('herd', models.BigIntegerField(help_text='Animals that it keeps of each species.', validators=[django.core.validators.MinValueValidator(2), django.core.validators.MaxValueValidator(20)], verbose_name='herd')),
                ('love_of_novelty', models.FloatField(help_text='1 is a sober view of what it earns; 2 is twice as keen.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0.1), django.core.validators.MaxValueValidator(10)], verbose_name='taste for new species')),
                ('love_of_pairs', models.FloatField(help_text='1 is a sober view of what it earns; 2 is twice as keen.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0.1), django.core.validators.MaxValueValidator(10)], verbose_name='taste for partners')),
                ('love_of_home', models.FloatField(help_text='1 is a sober view of what it earns; 2 is twice as keen.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0.1), django.core.validators.MaxValueValidator(10)], verbose_name='taste for species of its own biome')),
                ('love_of_shops', models.FloatField(help_text='1 is a sober view of what it earns; 2 is twice as keen.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0.1), django.core.validators.MaxValueValidator(10)], verbose_name='taste for gift shops')),
                ('love_of_research', models.FloatField(help_text='It expects a level to add this many times its takings.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(10)], verbose_name='taste for research')),
                ('love_of_trade', models.FloatField(help_text='1 is a sober view of what it earns; 2 is twice as keen.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0.1), django.core.validators.MaxValueValidator(10)], verbose_name='taste for auctions')),
                ('bid_factor', models.FloatField(help_text="Times the reference price, and never above a lab's price.", validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0.1), django.core.validators.MaxValueValidator(10)], verbose_name='highest bid')),
                ('opening_factor', models.FloatField(help_text='Times the reference price.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0.1), django.core.validators.MaxValueValidator(10)], verbose_name='opening price')),
                ('asking_factor', models.FloatField(help_text='Times the reference price.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0.1), django.core.validators.MaxValueValidator(10)], verbose_name='buy-now price')),
                ('replace_chance', models.FloatField(help_text='From 0 to 1: the odds that it bids to renew a full herd, or lists an animal again.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(1)], verbose_name='restlessness')),
                ('sprite', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='sprites.sprite', verbose_name='portrait')),
            ],
            options={
                'verbose_name': 'bot strategy',
                'verbose_name_plural': 'bot strategies',
                'ordering': ['key'],
                'abstract': False,
            },
        ),
    ]
