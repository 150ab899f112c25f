import apps.content.rows_field
import django.core.validators
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
    ]

    operations = [
        migrations.CreateModel(
            name='Sprite',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(help_text="The row's name in packs and in the API, in English. Fixed once published.", max_length=100, unique=True, validators=[django.core.validators.RegexValidator('\\A[a-z][a-z0-9_]*\\Z', 'Use lower-case letters, digits and underscores.')], verbose_name='key')),
                ('retired', models.BooleanField(default=False, help_text='No longer offered. Players keep what they already have.', verbose_name='retired')),
                ('published', models.BooleanField(default=False, editable=False, verbose_name='published')),
                ('not_ready', models.BooleanField(default=False, help_text='It stays out of releases, with any new row that refers to it.', verbose_name='not ready')),
                ('turns', models.BooleanField(default=False, help_text='Draw it in four directions, as for an animal.', verbose_name='turns')),
                ('boxes', apps.content.rows_field.RowsField(default=list, help_text="A cell is 16 units wide. x, y and z place a box's lowest corner, from the middle of the footprint at ground level. An animal faces +x.", verbose_name='boxes')),
            ],
            options={
                'verbose_name': 'sprite',
                'verbose_name_plural': 'sprites',
                'ordering': ['key'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Theme',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(help_text="The row's name in packs and in the API, in English. Fixed once published.", max_length=100, unique=True, validators=[django.core.validators.RegexValidator('\\A[a-z][a-z0-9_]*\\Z', 'Use lower-case letters, digits and underscores.')], verbose_name='key')),
                ('retired', models.BooleanField(default=False, help_text='No longer offered. Players keep what they already have.', verbose_name='retired')),
                ('published', models.BooleanField(default=False, editable=False, verbose_name='published')),
                ('not_ready', models.BooleanField(default=False, help_text='It stays out of releases, with any new row that refers to it.', verbose_name='not ready')),
                ('bar', models.CharField(help_text='Dark. Headings have it too.', max_length=7, validators=[django.core.validators.RegexValidator('\\A#[0-9a-fA-F]{6}\\Z', 'Write a colour as #rrggbb.')], verbose_name='top bar')),
                ('button', models.CharField(help_text='Under white text. Links are a darker shade of it.', max_length=7, validators=[django.core.validators.RegexValidator('\\A#[0-9a-fA-F]{6}\\Z', 'Write a colour as #rrggbb.')], verbose_name='buttons')),
                ('highlight', models.CharField(help_text='Bright: rewards, and whatever is selected.', max_length=7, validators=[django.core.validators.RegexValidator('\\A#[0-9a-fA-F]{6}\\Z', 'Write a colour as #rrggbb.')], verbose_name='highlight')),
                ('card', models.CharField(help_text='Pale: most text is written on it.', max_length=7, validators=[django.core.validators.RegexValidator('\\A#[0-9a-fA-F]{6}\\Z', 'Write a colour as #rrggbb.')], verbose_name='cards')),
                ('inset', models.CharField(help_text='Pale: notes, chips and quiet buttons.', max_length=7, validators=[django.core.validators.RegexValidator('\\A#[0-9a-fA-F]{6}\\Z', 'Write a colour as #rrggbb.')], verbose_name='insets')),
                ('text', models.CharField(help_text='Dark. Publishing checks that all text can be read.', max_length=7, validators=[django.core.validators.RegexValidator('\\A#[0-9a-fA-F]{6}\\Z', 'Write a colour as #rrggbb.')], verbose_name='text')),
                ('hint', models.CharField(help_text='Secondary text.', max_length=7, validators=[django.core.validators.RegexValidator('\\A#[0-9a-fA-F]{6}\\Z', 'Write a colour as #rrggbb.')], verbose_name='hints')),
                ('sky', models.CharField(help_text='Behind every page, by day.', max_length=7, validators=[django.core.validators.RegexValidator('\\A#[0-9a-fA-F]{6}\\Z', 'Write a colour as #rrggbb.')], verbose_name='sky')),
            ],
            options={
                'verbose_name': 'theme',
                'verbose_name_plural': 'theme',
                'ordering': ['key'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Avatar',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(help_text="The row's name in packs and in the API, in English. Fixed once published.", max_length=100, unique=True, validators=[django.core.validators.RegexValidator('\\A[a-z][a-z0-9_]*\\Z', 'Use lower-case letters, digits and underscores.')], verbose_name='key')),
                ('retired', models.BooleanField(default=False, help_text='No longer offered. Players keep what they already have.', verbose_name='retired')),
                ('published', models.BooleanField(default=False, editable=False, verbose_name='published')),
                ('not_ready', models.BooleanField(default=False, help_text='It stays out of releases, with any new row that refers to it.', verbose_name='not ready')),
                ('name_en', models.CharField(max_length=80, verbose_name='name in English')),
                ('name_fr', models.CharField(max_length=80, verbose_name='name in French')),
                ('sprite', models.ForeignKey(help_text='A whole figure, best one that turns.', on_delete=django.db.models.deletion.PROTECT, related_name='+', to='sprites.sprite', verbose_name='sprite')),
            ],
            options={
                'verbose_name': 'avatar',
                'verbose_name_plural': 'avatars',
                'ordering': ['key'],
                'abstract': False,
            },
        ),
    ]
