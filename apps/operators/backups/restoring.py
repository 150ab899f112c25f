import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.contrib.contenttypes.models import ContentType
from django.core.exceptions import FieldDoesNotExist, ValidationError
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import DataError, IntegrityError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

from apps.core.reading import stored_columns
from apps.game.operations.setup import set_up
from apps.game.queries.schema import Schema, stored_models
from apps.operators.backups import archive, tables
from apps.operators.backups.accounts import keeping_accounts
from apps.operators.backups.archive import BadBackup
from apps.operators.backups.moderation import keeping_moderation
from apps.operators.backups.saving import back_up
from apps.operators.models import LogbookEntry
from apps.operators.rules.messages import LogbookCode
from apps.world.models import Batch, SignUp, World
from apps.world.operations.lease import LEASE_LENGTH, Lease, LeaseUnavailable, unleased
from apps.world.operations.zoo_names import free_name, name_zoo
from apps.world.queries import the_world
from apps.zoo.models import Zoo
from apps.zoo.operations.animal_names import replace_name

_DAMAGE = (
    DataError,
    EOFError,
    FieldDoesNotExist,
    IntegrityError,
    LookupError,
    NotImplementedError,
    OverflowError,
    ValidationError,
    ValueError,
    zipfile.BadZipFile,
    zlib.error,
)


@contextmanager
def opened(path: Path) -> Iterator[tuple[zipfile.ZipFile, archive.Manifest]]:
    """A backup that this version can restore. It is read through before anyone must wait."""
    try:
        backup = zipfile.ZipFile(path)
    except zipfile.BadZipFile:
        raise BadBackup("It is not a backup of this game, or it was cut short.") from None
    with backup:
        try:
            manifest = archive.read_manifest(backup)
            _check_tables(manifest)
            for table in manifest.tables:
                archive.check_rows(backup, table)
            yield backup, manifest
        except _DAMAGE as error:
            raise BadBackup(f"It is damaged: {error}") from None


def _check_tables(manifest: archive.Manifest) -> None:
    """What a backup left out would be restored empty, or with made-up values."""
    schema = Schema()
    if not schema.knows(manifest.migrations):
        raise BadBackup("It was made by a newer version of the game.")
    if not any(t.model == World._meta.label_lower and t.rows == 1 for t in manifest.tables):
        raise BadBackup("It holds no world.")
    listed = {table.model: table for table in manifest.tables}
    expected = stored_models(schema.models_after(manifest.migrations))
    if strays := listed.keys() - expected.keys():
        raise BadBackup(f"It holds a table that its version did not have: {min(strays)!r}.")
    for label, model in expected.items():
        if label not in listed:
            raise BadBackup(f"It lacks the table {label}.")
        if sorted(listed[label].columns) != sorted(stored_columns(model)):
            raise BadBackup(f"Its table {label} has not the columns that its version had.")


def take_batches(lease: Lease) -> None:
    """Add a tick's batches to the world's lease. Raises `LeaseUnavailable` while one is at work."""
    lease.renew()
    free = unleased(Batch.objects.all())
    free.update(lease_holder=lease.holder, lease_ends_at=timezone.now() + LEASE_LENGTH)
    if Batch.objects.exclude(lease_holder=lease.holder).exists():
        raise LeaseUnavailable


@contextmanager
def all_or_nothing() -> Iterator[None]:
    # SQLite only changes its schema with foreign keys off, and only turns them off beforehand.
    with connection.constraint_checks_disabled(), transaction.atomic():
        yield


@contextmanager
def replacing_the_present(kept: Path, manifest: archive.Manifest) -> Iterator[None]:
    """Back it up to its last action. Raises `Busy`.

    Its accounts, moderation, logbook, renamings, pause and limit on sign-up outlast it.
    """
    tables.lock_all()
    back_up(kept)
    logbook, world = list(LogbookEntry.objects.all()), the_world()
    with keeping_moderation(), keeping_accounts(manifest):
        yield
    restored = set(LogbookEntry.objects.values_list("at", "code"))
    missing = [entry for entry in reversed(logbook) if (entry.at, entry.code) not in restored]
    for entry in missing:
        entry.pk = None
        if entry.code == LogbookCode.RENAMED_ZOO.name:
            _rename_again(**entry.params)
        elif entry.code == LogbookCode.ERASED_ANIMAL_NAME.name:
            replace_name(entry.params["name"])
    LogbookEntry.objects.bulk_create(missing)
    if world.paused:
        World.objects.update(paused=True)
    if world.sign_up != SignUp.OPEN:
        World.objects.update(sign_up=world.sign_up)


def _rename_again(player: str, old: str, new: str) -> None:
    for zoo in Zoo.objects.filter(owner__username=player, site__name=old):
        name_zoo(zoo.site, free_name(new, site=zoo.site))


def load(backup: zipfile.ZipFile, manifest: archive.Manifest) -> None:
    """Rebuild the backup's own schema, fill it, then bring it up to this version."""
    load_as_it_was(backup, manifest)
    call_command("migrate", interactive=False, verbosity=0)
    set_up()
    World.objects.update(running_since=timezone.now())


def load_as_it_was(backup: zipfile.ZipFile, manifest: archive.Manifest) -> None:
    tables.drop_all()
    then = MigrationExecutor(connection).migrate(Schema().latest_of(manifest.migrations)).apps
    # This also defers them all again: a migration that adds a foreign key leaves it immediate.
    connection.check_constraints()
    tables.drop_unportable_index()
    restored = [then.get_model(table.model) for table in manifest.tables]
    for model, table in zip(restored, manifest.tables, strict=True):
        # Backups of version 0.1.0 hold sessions.
        if not table.model.startswith(archive.LEFT_EMPTY):
            tables.fill(model, table.columns, archive.read_rows(backup, table))
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), restored):
            cursor.execute(statement)
    connection.check_constraints()
    ContentType.objects.clear_cache()
