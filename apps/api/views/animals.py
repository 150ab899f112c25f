from dataclasses import replace
from typing import Any

from apps.actions.context import PlayerContext
from apps.adviser.queries import surroundings_of
from apps.adviser.rules.forecast import Surroundings, takings_of
from apps.api.endpoints import Action, Reading
from apps.api.inputs import Position
from apps.api.serializers.animals import Animal, Pause, Sale, Spot
from apps.core.rules.refusals import attempt
from apps.trade.operations import selling
from apps.trade.operations.selling import sell_to_lab
from apps.zoo.operations import actions
from apps.zoo.rules import lodging
from apps.zoo.rules.content import Cause
from apps.zoo.rules.habitats.layout import survey
from apps.zoo.rules.placement import Placement, plan_placement


class ListSpots(Reading):
    """Wherever the animal fits now, and how it would fare. Refused if it cannot be moved."""

    gives = Spot
    many = True

    def read(self, player: PlayerContext) -> list[dict[str, Any]]:
        estate, content, animal_id = player.estate, player.content, self.kwargs["animal_id"]
        lodging.require_at_hand(estate, content, estate.animal(animal_id))
        plans = (attempt(plan_placement, estate, content, animal_id, *at) for at in estate.cells)
        surroundings = surroundings_of(player.zoo, player.catchment)
        takings = takings_of(estate.copy(), content, surroundings)
        return [
            _harms(player, plan) | _worth(player, plan, surroundings, takings)
            for plan in plans
            if isinstance(plan, Placement)
        ]


def _worth(
    player: PlayerContext, plan: Placement, surroundings: Surroundings, takings: float
) -> dict[str, float]:
    trial = player.estate.copy()
    placed = replace(plan, animal=trial.animal(plan.animal.id)).apply(trial)
    return {
        "takings_change": takings_of(trial, player.content, surroundings) - takings,
        "welfare": survey(trial, player.content).residents[placed.serial].welfare,
    }


def _harms(player: PlayerContext, plan: Placement) -> dict[str, Any]:
    harms = player.foresight.harms_of_placing(plan)
    ids = {animal.serial: animal.id for animal in player.estate.animals}
    own_solitude = plan.animal.serial, Cause.ALONE
    return {
        "plan": plan,
        "harmful": plan.harmful or any((each.serial, each.cause) != own_solitude for each in harms),
        "endangers": [{"animal": ids[each.serial], "cause": each.cause} for each in harms],
    }


class PlaceAnimal(Action):
    """Put an animal on the ground, or move it. Its block grows from x, y."""

    operation = actions.place_animal
    takes = Position
    gives = Animal


class TakeBackAnimal(Action):
    """Take an animal out of its sale slot."""

    operation = selling.take_back
    gives = Animal


class PausePair(Action):
    """Pause or resume the pair that this animal is in."""

    operation = actions.pause_pair
    takes = Pause


class SellAnimal(Action):
    """Sell an animal to a lab, at once."""

    operation = sell_to_lab
    gives = Sale


class FeedAnimals(Action):
    """Feed the animals that missed their ration."""

    operation = actions.feed_now


class AskShelter(Action):
    """Ask for a free pair, when the zoo has no animals and little money."""

    operation = actions.ask_shelter
    gives = Animal
    many = True
