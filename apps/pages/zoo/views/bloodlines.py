"""An animal's own page, and what a breeder does."""

from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext as _

from apps.content.queries import live_content
from apps.pages.addresses import number_in
from apps.pages.context import PageContext
from apps.pages.decorators import Done, action, screen
from apps.pages.forms import SwitchForm
from apps.pages.genes import genes_of
from apps.pages.zoo import questions
from apps.pages.zoo.forms import MateForm, NameForm
from apps.pages.zoo.presenters.bloodline.page import bloodline_page
from apps.social.operations import naming
from apps.trade.operations.selling import set_favourite
from apps.zoo.operations import bloodlines


@screen("zoo/bloodline.html")
def bloodline(request: HttpRequest, player: PageContext, animal_id: int) -> dict[str, Any]:
    wanted = number_in(request.GET.get("with", ""))
    return {"page": bloodline_page(player, player.estate.animal(animal_id), wanted)}


@action(NameForm)
def name_animal(zoo_id: int, animal_id: int, name: str) -> Done:
    animal = naming.name_animal(zoo_id, animal_id, name)
    return Done(_("Its name is now {name}.").format(name=animal.name))


@action()
def meet_newborn(zoo_id: int, animal_id: int) -> Done:
    bloodlines.meet_newborn(zoo_id, animal_id)
    return Done()


@action(SwitchForm)
def favour(zoo_id: int, animal_id: int, on: bool) -> Done:
    animal = set_favourite(zoo_id, animal_id, on)
    said = _("{name} is one of your favourites.") if on else _("{name} is no longer a favourite.")
    return Done(said.format(name=animal.name))


@action()
def reveal_genes(zoo_id: int, animal_id: int) -> Done:
    animal = bloodlines.reveal_genes(zoo_id, animal_id)
    carries = genes_of(live_content(), animal).carries
    said = _("{name} carries “{coat}”!") if carries else _("{name} hides no coat.")
    return Done(said.format(name=animal.name, coat=carries))


@action(MateForm, ask=questions.pairing)
def choose_mate(zoo_id: int, animal_id: int, mate: int) -> Done:
    animal = bloodlines.choose_mate(zoo_id, animal_id, mate)
    return Done(_("{name} has a new partner.").format(name=animal.name))
