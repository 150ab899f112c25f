from apps.api.endpoints import Action, Reading
from apps.api.serializers.zoo import Holiday, Zoo
from apps.zoo.operations import actions


class ReadZoo(Reading):
    """Your zoo, with all that it holds."""

    gives = Zoo


class SetHoliday(Action):
    """Stop the zoo's clock, or start it again. Any other action also ends a holiday."""

    operation = actions.set_holiday
    takes = Holiday


class NotePresence(Action):
    """Say that the player is here, which puts off the automatic holiday. Reading does not."""

    operation = actions.note_presence
