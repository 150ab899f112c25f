from collections import Counter
from random import Random
from typing import Any

from django.core.management import CommandError, CommandParser

from apps.content.queries import live_content
from apps.content.rules.catalogue import Catalogue
from apps.game.management.arguments import whole_number
from apps.game.management.base import GameCommand
from apps.game.management.waiting import with_progress
from apps.genetics.rules import coats, heredity, odds
from apps.genetics.rules.heredity import Genome
from apps.zoo.rules.content import Species


class Command(GameCommand):
    help = "Roll the babies of two parents with these coat alleles. Nothing is stored."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--species", required=True, metavar="KEY")
        for parent in ("--first", "--second"):
            parser.add_argument(parent, required=True, metavar="A/B", help="as in common/albino")
        parser.add_argument("--count", type=whole_number(1, 10**6), default=1)
        parser.add_argument("--seed", type=int, help="default: random")
        parser.add_argument("--json", action="store_true")

    def handle(
        self, *args: Any, species: str, count: int, seed: int | None, **options: Any
    ) -> None:
        content, rng = live_content(), Random(seed)
        if species not in content.table(Species):
            known = ", ".join(content.table(Species))
            raise CommandError(f"No published species has the key “{species}”. There are: {known}.")
        first = _parent(content, species, "first", options["first"])
        second = _parent(content, species, "second", options["second"])
        babies = [
            heredity.of_parents(content, species, first, second, rng).alleles
            for _ in with_progress(range(count), "Breeding")
        ]
        if options["json"]:
            self.print_json([{"coat": alleles[0], "alleles": alleles} for alleles in babies])
            return
        chances = odds.allele_odds(content, species, first, second)
        self.stdout.write(f"{'Coat':<24}{'Carries':<24}{'Born':>8}{'Expected':>12}")
        for (coat, carried), born in Counter(babies).most_common():
            expected = count * chances[coat, carried]
            self.stdout.write(f"{coat:<24}{carried:<24}{born:>8}{expected:>12.1f}")


def _parent(content: Catalogue, species: str, flag: str, text: str) -> Genome:
    alleles, known = [part.strip() for part in text.split("/")], coats.coats_of(content, species)
    if len(alleles) != 2:
        raise CommandError(f"--{flag} takes two coats, as in {known[0]}/{known[-1]}.")
    for allele in alleles:
        if allele not in known:
            raise CommandError(
                f"--{flag}: {species} has no coat “{allele}”. There are: {', '.join(known)}."
            )
    return Genome(*coats.in_order(content, *alleles))
