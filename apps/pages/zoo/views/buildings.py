from django.utils.translation import gettext as _

from apps.pages.decorators import Done, action
from apps.pages.zoo import questions
from apps.pages.zoo.forms import BuildForm, CellForm
from apps.pages.zoo.selection import Selection
from apps.wording.formats import money
from apps.wording.messages import say
from apps.zoo.operations import actions
from apps.zoo.rules.messages import ZooEvent


@action(BuildForm)
def build(zoo_id: int, kind: str, x: int, y: int) -> Done:
    building = actions.build(zoo_id, kind, x, y)
    return Done(say(ZooEvent.BUILT, {"building": kind}), Selection(building=building.id).url)


@action()
def upgrade(zoo_id: int, building_id: int) -> Done:
    building = actions.upgrade(zoo_id, building_id)
    return Done(say(ZooEvent.UPGRADED, {"building": building.kind, "level": building.level}))


@action(CellForm)
def move(zoo_id: int, building_id: int, x: int, y: int) -> Done:
    actions.move_building(zoo_id, building_id, x, y)
    return Done(_("The building has moved."))


@action(ask=questions.demolition)
def demolish(zoo_id: int, building_id: int) -> Done:
    refund = money(actions.demolish(zoo_id, building_id))
    return Done(_("Demolished. You got {refund} back.").format(refund=refund))
