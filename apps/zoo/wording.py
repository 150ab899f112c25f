from django.utils.translation import gettext as _

from apps.content.rules.catalogue import Catalogue
from apps.wording.formats import local
from apps.wording.messages import say
from apps.zoo.models import JournalEntry
from apps.zoo.rules import feeding
from apps.zoo.rules.content import Cause, Danger
from apps.zoo.rules.messages import JournalCode
from apps.zoo.rules.state import AnimalState, Estate


def tell(entry: JournalEntry, content: Catalogue) -> str:
    return say(JournalCode.with_code(entry.code), entry.params, content)


def needs_a_late_meal(estate: Estate, content: Catalogue, animal: AnimalState) -> bool:
    """Hunger has two causes: a missed ration, or a food store that cannot serve the animal."""
    return animal.missed_ration and animal in feeding.served(estate, content)


def remedy_for(estate: Estate, content: Catalogue, animal: AnimalState, cause: str) -> str:
    if cause == Cause.HUNGER and needs_a_late_meal(estate, content, animal):
        return _("It missed its ration: feed it now, and keep enough money for the next ones.")
    return local(content.get(Danger, cause).remedy)
