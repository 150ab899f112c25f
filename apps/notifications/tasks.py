from celery import shared_task
from django.conf import settings


@shared_task
def push() -> None:
    if settings.PUSH_CONTACT:
        # Every worker imports this module, and only one needs the libraries that push.
        from apps.notifications.operations.pushing import push_what_is_due

        push_what_is_due()
