from typing import Any

from apps.actions.context import PlayerContext
from apps.api.endpoints import Action, Reading
from apps.api.serializers import bloodlines
from apps.api.serializers.animals import Animal
from apps.core.rules.refusals import NotFound, Refusal
from apps.genetics.rules import odds, pedigree
from apps.neighbours.breeders import world_firsts
from apps.social.operations import naming
from apps.trade.operations.selling import set_favourite
from apps.trade.queries.history import history_of
from apps.trade.queries.lots import open_lots_in_reach
from apps.trade.queries.search import animal_state
from apps.zoo.operations import bloodlines as operations
from apps.zoo.rules import studbook
from apps.zoo.rules.breeding import Obstacle
from apps.zoo.rules.messages import ZooRefusal
from apps.zoo.rules.state import AnimalState


class NameAnimal(Action):
    """Give an animal a name."""

    operation = naming.name_animal
    takes = bloodlines.AnimalName
    gives = Animal


class MeetNewborn(Action):
    """Say that you have seen this animal's rare birth, and any earlier one."""

    operation = operations.meet_newborn
    gives = Animal


class SetFavourite(Action):
    """Mark or unmark a favourite, which no standing order sells. A newborn's lot is withdrawn."""

    operation = set_favourite
    takes = bloodlines.Favourite
    gives = Animal


class RevealGenes(Action):
    """Spend research points on a gene test. Its result follows the animal to any owner."""

    operation = operations.reveal_genes
    gives = Animal


class ChooseMate(Action):
    """Pair an animal with this neighbour. Any pair that either leaves loses its progress."""

    operation = operations.choose_mate
    takes = bloodlines.Mate
    gives = Animal


class ReadOdds(Reading):
    """What your animal's babies would be with another of yours, or one on an open lot in reach."""

    gives = bloodlines.Odds

    def read(self, player: PlayerContext) -> dict[str, Any]:
        animal = player.estate.animal(self.kwargs["animal_id"])
        mate = _own_or_on_offer(player, self.kwargs["mate_id"])
        if mate is animal or mate.species != animal.species:
            reason = Obstacle.NO_MATE.name
            raise Refusal(ZooRefusal.UNSUITED, mate=mate.name, obstacle=reason, **animal.named)
        content, first, second = player.content, animal.known, mate.known
        shown = odds.coat_odds(content, animal.species, first, second)
        stars = odds.star_odds(content, first, second)
        alleles = None
        if first.genome and second.genome:
            found = odds.allele_odds(content, animal.species, first.genome, second.genome)
            alleles = [{"alleles": pair, "chance": found[pair]} for pair in sorted(found)]
        return {
            "coats": [{"coat": coat, "chance": chance} for coat, chance in shown.coats.items()],
            "hidden": shown.hidden,
            "alleles": alleles,
            "stars": [{"stars": count, "chance": chance} for count, chance in stars.items()],
            "inbreeding": pedigree.inbreeding(animal.family_tree, mate.family_tree),
        }


def _own_or_on_offer(player: PlayerContext, animal_id: int) -> AnimalState:
    if own := next((each for each in player.estate.animals if each.id == animal_id), None):
        return own
    lots = open_lots_in_reach(player.zoo, player.content, player.tick)
    if lot := lots.filter(animal=animal_id).first():
        return animal_state(lot.animal)
    raise NotFound


class ReadFamily(Reading):
    """The family tree of an animal that you have owned, or that a zoo in view shows or offers."""

    gives = bloodlines.Family

    def read(self, player: PlayerContext) -> AnimalState:
        return animal_state(history_of(player.zoo, player.content, self.kwargs["animal_id"]).animal)


class ReadStudbook(Reading):
    """Every coat of every species: your zoo's best, and who in the world bred it first."""

    gives = bloodlines.StudbookLine
    many = True

    def read(self, player: PlayerContext) -> list[dict[str, Any]]:
        had, firsts = player.estate.studbook, world_firsts(player.zoo, player.content)
        return [
            {
                "species": line[0],
                "coat": line[1],
                "best": had.get(line),
                "births": had[line].births if line in had else 0,
                "world_first": firsts.get(line),
            }
            for line in studbook.lines(player.estate, player.content)
        ]
