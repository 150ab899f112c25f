import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='Simulation',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('asked_at', models.DateTimeField(auto_now_add=True)),
                ('ticks', models.PositiveIntegerField()),
                ('zoos', models.PositiveIntegerField()),
                ('seeds', models.PositiveIntegerField()),
                ('level', models.PositiveIntegerField()),
                ('release', models.PositiveIntegerField()),
                ('draft_digest', models.CharField(max_length=64)),
                ('packs', models.JSONField()),
                ('state', models.CharField(choices=[('running', 'Running'), ('done', 'Finished'), ('stopped', 'Stopped'), ('failed', 'Failed')], default='running', max_length=10)),
                ('begun', models.BooleanField(default=False)),
                ('heard_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('per_cent', models.PositiveIntegerField(default=0)),
                ('failure', models.CharField(blank=True, choices=[('no_broker', 'The queue of background tasks could not be reached.'), ('no_worker', 'No background worker took it up.'), ('silent', 'Its process stopped answering. The server may have been restarted.'), ('killed', 'Its process was ended from outside.'), ('crashed', 'It met an error.')], max_length=10)),
                ('detail', models.TextField(blank=True)),
                ('runs', models.JSONField(default=list)),
                ('author', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to=settings.AUTH_USER_MODEL)),
            ],
            options={
                'verbose_name': 'simulation',
                'verbose_name_plural': 'simulations',
                'ordering': ['-id'],
                'default_permissions': (),
                'constraints': [models.UniqueConstraint(models.F('state'), condition=models.Q(('state', 'running')), name='one_simulation_at_a_time')],
            },
        ),
    ]
