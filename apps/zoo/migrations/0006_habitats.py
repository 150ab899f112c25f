import apps.content.fields
import apps.content.rows_field
import django.core.validators
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('sprites', '0002_map_colours'),
        ('zoo', '0005_secret_respites_first_zoo'),
    ]

    operations = [
        migrations.AlterField(
            model_name='species',
            name='habitats',
            field=apps.content.rows_field.RowsField(default=list, help_text='Scores from 0 to 1. A biome that is not listed scores 0 for both.', verbose_name='biome scores'),
        ),
        migrations.CreateModel(
            name='HabitatTuning',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(help_text="The row's name in packs and in the API, in English. Fixed once published.", max_length=100, unique=True, validators=[django.core.validators.RegexValidator('\\A[a-z][a-z0-9_]*\\Z', 'Use lower-case letters, digits and underscores.')], verbose_name='key')),
                ('retired', models.BooleanField(default=False, help_text='No longer offered. Players keep what they already have.', verbose_name='retired')),
                ('published', models.BooleanField(default=False, editable=False, verbose_name='published')),
                ('not_ready', models.BooleanField(default=False, help_text='It stays out of releases, with any new row that refers to it.', verbose_name='not ready')),
                ('ground_weight', models.FloatField(help_text='Its part of welfare.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(100)], verbose_name='weight of ground')),
                ('room_weight', models.FloatField(help_text='Its part of welfare.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(100)], verbose_name='weight of room')),
                ('group_weight', models.FloatField(help_text='Its part of welfare.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(100)], verbose_name='weight of the group')),
                ('enrichment_weight', models.FloatField(help_text='Its part of welfare.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(100)], verbose_name='weight of enrichment')),
                ('neighbours_weight', models.FloatField(help_text='Its part of welfare.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(100)], verbose_name='weight of neighbours')),
                ('crowded_share', models.FloatField(help_text='With this share of the room wanted, room scores 0.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(0.95)], verbose_name='crowded share')),
                ('liked_kinds', models.BigIntegerField(help_text='How many different ones give the full score.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(10)], verbose_name='kinds of enrichment')),
                ('without_companion', models.FloatField(help_text='The score for neighbours, if a species has none of its own.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(1)], verbose_name='without a companion')),
                ('stranger_penalty', models.FloatField(help_text='For each species in the habitat that is no companion.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(1)], verbose_name="stranger's penalty")),
                ('predator_next_door', models.FloatField(help_text='Taken off the score for neighbours. One inside leaves 0.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(1)], verbose_name='predator next door')),
                ('usual_room', models.FloatField(help_text='For a species with no needs of its own: times its cells.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0.5), django.core.validators.MaxValueValidator(20)], verbose_name='usual room')),
                ('usual_smallest_group', models.BigIntegerField(help_text='For a species with no needs of its own.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(99)], verbose_name='usual smallest group')),
                ('usual_largest_group', models.BigIntegerField(help_text='For a species with no needs of its own.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(99)], verbose_name='usual largest group')),
                ('thriving_welfare', models.BigIntegerField(help_text='A habitat thrives when its animals reach this mean.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(100)], verbose_name='thriving welfare')),
                ('least_appeal', models.FloatField(help_text='It multiplies appeal.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0.01), django.core.validators.MaxValueValidator(100)], verbose_name='appeal at welfare 0')),
                ('most_appeal', models.FloatField(help_text='It multiplies appeal.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0.01), django.core.validators.MaxValueValidator(100)], verbose_name='appeal at welfare 100')),
                ('appeal_exponent', models.FloatField(help_text='1 is a straight line; more rewards only high welfare.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0.1), django.core.validators.MaxValueValidator(10)], verbose_name='welfare exponent')),
                ('danger_appeal', models.FloatField(help_text='The share that an animal in danger keeps.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0.01), django.core.validators.MaxValueValidator(1)], verbose_name='appeal in danger')),
                ('least_breeding', models.FloatField(help_text="It multiplies a pair's speed.", validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0.01), django.core.validators.MaxValueValidator(10)], verbose_name='breeding at welfare 0')),
                ('most_breeding', models.FloatField(help_text="It multiplies a pair's speed.", validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0.01), django.core.validators.MaxValueValidator(10)], verbose_name='breeding at welfare 100')),
                ('far_appeal', models.FloatField(help_text='The share that an animal keeps after an endless walk.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0.01), django.core.validators.MaxValueValidator(1)], verbose_name='appeal far away')),
                ('halving_steps', models.FloatField(help_text='Steps after which half of what a walk can take is gone.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0.1), django.core.validators.MaxValueValidator(100)], verbose_name='halving walk')),
                ('amenity_step', models.FloatField(help_text="What a cell's side of walkway counts for there, not 1.", validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(1)], verbose_name='step near an amenity')),
                ('footbridge_step', models.FloatField(help_text="What a cell's side counts for across a habitat.", validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(100)], verbose_name='step on a footbridge')),
                ('shop_reach', models.BigIntegerField(help_text='Cells within which a habitat brings it custom.', validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(9)], verbose_name='reach of a gift shop')),
                ('shop_bonus', models.FloatField(help_text="0.5 earns 50 % more with all the zoo's appeal in reach.", validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(10)], verbose_name="gift shop's bonus")),
                ('most_side', models.BigIntegerField(help_text='Cells along each side of the land.', validators=[django.core.validators.MinValueValidator(6), django.core.validators.MaxValueValidator(20)], verbose_name='longest side')),
            ],
            options={
                'verbose_name': 'habitat settings',
                'verbose_name_plural': 'habitat settings',
                'ordering': ['key'],
                'abstract': False,
            },
        ),
        migrations.AddField(
            model_name='cell',
            name='habitat',
            field=models.SmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name='cell',
            name='habitat_name',
            field=models.CharField(blank=True, default='', max_length=24),
        ),
        migrations.AddField(
            model_name='zoo',
            name='gift_factor',
            field=models.FloatField(default=1),
        ),
        migrations.AddField(
            model_name='zoo',
            name='unlocked_decorations',
            field=models.JSONField(default=list),
        ),
        migrations.CreateModel(
            name='Decoration',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('kind', models.CharField(max_length=100, verbose_name='kind')),
                ('x', models.SmallIntegerField()),
                ('y', models.SmallIntegerField()),
                ('paid', models.BigIntegerField(verbose_name='paid')),
                ('zoo', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='decorations', to='zoo.zoo')),
            ],
            options={
                'verbose_name': 'decoration',
                'verbose_name_plural': 'decorations',
            },
        ),
        migrations.CreateModel(
            name='DecorationKind',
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
                ('role', models.CharField(choices=[('enrichment', 'Enrichment, for the species that like it'), ('amenity', "Amenity, which shortens the visitors' walk"), ('ornament', 'Ornament, for looks alone')], max_length=20, verbose_name='role')),
                ('grounds', apps.content.rows_field.RowsField(default=list, help_text='The biomes on which it can stand.', verbose_name='grounds')),
                ('price', models.BigIntegerField(help_text='Dollawrs.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(1000000000000)], verbose_name='price')),
                ('research_points', models.BigIntegerField(default=0, help_text='To unlock it, once. With 0 every zoo has it.', validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(1000000000)], verbose_name='research points')),
                ('reach', models.BigIntegerField(default=0, help_text='For an amenity: cells around it whose walkways it shortens.', validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(9)], verbose_name='reach')),
                ('sprite', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='sprites.sprite', verbose_name='sprite')),
            ],
            options={
                'verbose_name': 'decoration',
                'verbose_name_plural': 'decorations',
                'ordering': ['role', 'price', 'key'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='SpeciesNeeds',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(help_text="The row's name in packs and in the API, in English. Fixed once published.", max_length=100, unique=True, validators=[django.core.validators.RegexValidator('\\A[a-z][a-z0-9_]*\\Z', 'Use lower-case letters, digits and underscores.')], verbose_name='key')),
                ('retired', models.BooleanField(default=False, help_text='No longer offered. Players keep what they already have.', verbose_name='retired')),
                ('published', models.BooleanField(default=False, editable=False, verbose_name='published')),
                ('not_ready', models.BooleanField(default=False, help_text='It stays out of releases, with any new row that refers to it.', verbose_name='not ready')),
                ('room', models.FloatField(help_text='Cells that one animal wants in its habitat, its own included.', validators=[apps.content.fields.validate_finite, django.core.validators.MinValueValidator(0.5), django.core.validators.MaxValueValidator(100)], verbose_name='room')),
                ('smallest_group', models.BigIntegerField(help_text='Of its own species, in one habitat.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(99)], verbose_name='smallest group')),
                ('largest_group', models.BigIntegerField(help_text='Of its own species, in one habitat.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(99)], verbose_name='largest group')),
                ('likes', apps.content.rows_field.RowsField(blank=True, default=list, help_text='Enrichment that it uses. With none, it lacks none.', verbose_name='likes')),
                ('companions', apps.content.rows_field.RowsField(blank=True, default=list, help_text='Species that it likes to share a habitat with.', verbose_name='companions')),
                ('species', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='needs', to='zoo.species', verbose_name='species')),
            ],
            options={
                'verbose_name': 'needs of a species',
                'verbose_name_plural': 'needs of species',
                'ordering': ['key'],
                'abstract': False,
            },
        ),
    ]
