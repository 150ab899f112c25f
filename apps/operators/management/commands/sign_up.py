from typing import Any

from django.core.management import CommandParser

from apps.operators.management.base import OperatorCommand
from apps.operators.operations.switches import set_sign_up
from apps.world.models import SignUp


class Command(OperatorCommand):
    help = "Choose who may sign up."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("policy", choices=SignUp.values)

    def handle(self, *args: Any, policy: str, **options: Any) -> None:
        self.confirm(set_sign_up(self.operator, SignUp(policy)))
