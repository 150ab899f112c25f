from typing import Any

from django.core.management import CommandParser

from apps.operators.management.base import OperatorCommand
from apps.operators.operations.moderation import erase_animal_name


class Command(OperatorCommand):
    help = "Replace a name that players gave to animals, in every zoo and pedigree."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", help="the animal's, exactly as written")

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        self.confirm(erase_animal_name(self.operator, name))
