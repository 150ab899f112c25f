"""An animal's life, owner by owner."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from apps.pages.context import PageContext
from apps.pages.market.presenters.cards import zoo_link
from apps.pages.parts import Link, ago
from apps.trade.queries.history import History
from apps.wording.formats import local, money
from apps.zoo.rules.content import Danger
from apps.zoo.rules.state import Source, Whereabouts


@dataclass(frozen=True)
class Chapter:
    zoo: Link | None
    words: str
    when: str = ""


def chapters(player: PageContext, history: History) -> list[Chapter]:
    beginnings = {
        Source.SHELTER: _("Received it from the shelter."),
        Source.LAB: _("Bought it from a lab."),
        Source.BORN: _("It was born here."),
        Source.ZOO: _("Bought it from another zoo."),
        Source.RESCUE: _("Rescued it from the wild."),
    }
    endings: dict[str, str] = {
        Whereabouts.SOLD: _("It was sold to a lab."),
        Whereabouts.RELEASED: _("It was set free."),
    }
    told = [
        Chapter(zoo_link(owner.site), beginnings[history.beginning])
        if owner.price is None or owner.tick is None
        else Chapter(
            zoo_link(owner.site),
            _("Bought it for {price}.").format(price=money(owner.price)),
            ago(player.tick - owner.tick),
        )
        for owner in history.owners
    ]
    if cause := history.animal.death_cause:
        danger = player.content.get(Danger, cause)
        return [*told, Chapter(None, _("It died: {cause}.").format(cause=local(danger.name)))]
    ending = endings.get(history.animal.state)
    return [*told, Chapter(None, ending)] if ending else told
