import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
    ]

    operations = [
        migrations.CreateModel(
            name='Invitation',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('code', models.CharField(max_length=20, unique=True, verbose_name='code')),
                ('note', models.CharField(blank=True, max_length=100, verbose_name='note')),
                ('places', models.PositiveIntegerField(verbose_name='places')),
                ('used', models.PositiveIntegerField(default=0, verbose_name='places taken')),
                ('expires_at', models.DateTimeField(verbose_name='valid until')),
            ],
            options={
                'verbose_name': 'invitation',
                'verbose_name_plural': 'invitations',
                'ordering': ['-id'],
                'default_permissions': ['view'],
            },
        ),
        migrations.CreateModel(
            name='LogbookEntry',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('at', models.DateTimeField(db_index=True, default=django.utils.timezone.now, verbose_name='date')),
                ('tick', models.BigIntegerField(verbose_name='tick')),
                ('operator', models.CharField(max_length=150, verbose_name='operator')),
                ('channel', models.CharField(choices=[('admin', 'Admin'), ('command', 'Command line')], max_length=10, verbose_name='through')),
                ('code', models.CharField(max_length=40, verbose_name='code')),
                ('params', models.JSONField()),
            ],
            options={
                'verbose_name': 'logbook entry',
                'verbose_name_plural': 'logbook',
                'ordering': ['-at', '-id'],
                'permissions': [('operate', 'Can operate the live game')],
                'default_permissions': ['view'],
            },
        ),
        migrations.CreateModel(
            name='LegalPage',
            fields=[
                ('id', models.PositiveSmallIntegerField(default=1, primary_key=True, serialize=False)),
                ('text_en', models.TextField()),
                ('text_fr', models.TextField()),
                ('changed_at', models.DateTimeField(auto_now=True)),
            ],
            options={
                'default_permissions': (),
                'constraints': [models.CheckConstraint(condition=models.Q(('id', 1)), name='one_legal_page')],
            },
        ),
    ]
