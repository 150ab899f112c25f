import signal
import socket
import time
from itertools import count
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser, call_command
from django.db import connections

from apps.accounts.models import User
from apps.accounts.operations import Role, create_staff, is_taken
from apps.game.management.arguments import whole_number
from apps.game.management.base import GameCommand
from apps.server.services import Services

LOOPBACK = "127.0.0.1"
_POLL_SECONDS = 0.1


class Command(GameCommand):
    help = "Set up, then run the web server, Celery beat and a worker in this process."
    needs_world = False

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--port", type=whole_number(0, 65535), default=8000)

    def handle(self, *args: Any, port: int, **options: Any) -> None:
        if settings.PRODUCTION:
            raise CommandError(
                "`play` serves one machine over HTTP, and these settings are production's. "
                "Run gunicorn and Celery, or set BUILAZOO_PRODUCTION=false."
            )
        try:
            listener = socket.create_server((LOOPBACK, port))
        except OSError as error:
            raise CommandError(f"Cannot use port {port} ({error.strerror}): try --port.") from None
        call_command("setup", stdout=self.stdout)
        self._create_first_admin()
        connections.close_all()

        # Signals are only noted, so a second one cannot interrupt the shutdown.
        signals: list[int] = []
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda received, _: signals.append(received))
        address = f"http://{LOOPBACK}:{listener.getsockname()[1]}/"
        with Services(listener) as services:
            self.stdout.write(f"Play at {address} and design at {address}admin/")
            self.stdout.write(f"A tick lasts {settings.TICK_SECONDS:g} s. Ctrl-C stops the game.")
            self.stdout.flush()
            # Waiting on an event would miss a signal that lands on another thread.
            while not signals and not services.ended:
                time.sleep(_POLL_SECONDS)
            if services.ended:
                raise CommandError(f"The {services.ended[0]} stopped unexpectedly.")

    def _create_first_admin(self) -> None:
        if User.objects.filter(is_staff=True).exists():
            return
        names = (f"admin{number or ''}" for number in count())
        name = next(name for name in names if not is_taken(name))
        password = create_staff(name, *Role)
        self.stdout.write(f"Admin account, shown only once: {name}, password {password}")
