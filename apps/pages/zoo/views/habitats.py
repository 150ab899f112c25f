from django.utils.translation import gettext as _

from apps.pages.decorators import Done, action
from apps.pages.forms import KeyForm
from apps.pages.zoo import questions
from apps.pages.zoo.forms import DecorationForm, NameForm, RearrangeForm
from apps.social.operations import naming
from apps.wording.formats import money
from apps.wording.messages import say
from apps.zoo.operations import habitats
from apps.zoo.rules.messages import ZooEvent


# A drop shows on the ground, so it needs no message.
@action(RearrangeForm)
def rearrange(zoo_id: int, piece: str, piece_id: int, x: int, y: int) -> Done:
    habitats.rearrange(zoo_id, piece, piece_id, x, y)
    return Done()


@action(DecorationForm)
def decorate(zoo_id: int, kind: str, x: int, y: int) -> Done:
    habitats.decorate(zoo_id, kind, x, y)
    return Done()


@action(ask=questions.decoration_removal)
def remove_decoration(zoo_id: int, decoration_id: int) -> Done:
    refund = money(habitats.remove_decoration(zoo_id, decoration_id))
    return Done(_("Removed. You got {refund} back.").format(refund=refund))


@action(KeyForm)
def unlock_decoration(zoo_id: int, key: str) -> Done:
    habitats.unlock_decoration(zoo_id, key)
    return Done(say(ZooEvent.DECORATION_UNLOCKED, {"decoration": key}))


@action(NameForm)
def name_habitat(zoo_id: int, habitat_id: int, name: str) -> Done:
    named = naming.name_habitat(zoo_id, habitat_id, name).name
    return Done(_("The sign is up.") if named else _("The sign is down."))
