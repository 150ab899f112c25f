from django.utils.translation import gettext as _

from apps.content.transfer.faults import FileRefused

MOST_MEGABYTES = 20
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
MOST_ROWS = 50_000


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        text = _("An import is limited to {most} MB, once unpacked. Split the file.")
        raise FileRefused.because(text.format(most=MOST_MEGABYTES))


def check_rows(count: int) -> None:
    if count > MOST_ROWS:
        raise FileRefused.because(_("An import is limited to 50,000 rows. Split the file."))
