import apps.content.rows_field
import django.core.validators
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
    ]
