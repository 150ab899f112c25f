from django.utils.translation import gettext as _

from apps.pages.decorators import Done, action
from apps.pages.forms import SwitchForm
from apps.pages.zoo import questions
from apps.pages.zoo.forms import CellForm
from apps.trade.operations import selling
from apps.trade.operations.selling import sell_to_lab
from apps.wording.formats import money
from apps.zoo.operations import actions


@action(CellForm)
def place(zoo_id: int, animal_id: int, x: int, y: int) -> Done:
    animal = actions.place_animal(zoo_id, animal_id, x, y)
    return Done(_("{name} has a new home.").format(name=animal.name))


@action()
def take_back(zoo_id: int, animal_id: int) -> Done:
    animal = selling.take_back(zoo_id, animal_id)
    return Done(_("You took {name} back.").format(name=animal.name))


@action(SwitchForm)
def pause(zoo_id: int, animal_id: int, on: bool) -> Done:
    actions.pause_pair(zoo_id, animal_id, on)
    return Done(_("This pair is paused.") if on else _("This pair can breed again."))


@action(ask=questions.lab_sale)
def sell(zoo_id: int, animal_id: int) -> Done:
    return Done(_("A lab paid you {price}.").format(price=money(sell_to_lab(zoo_id, animal_id))))


@action()
def feed(zoo_id: int) -> Done:
    actions.feed_now(zoo_id)
    return Done(_("The meal is served."))
