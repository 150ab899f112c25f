from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext as _

from apps.equipment import operations
from apps.pages.context import PageContext
from apps.pages.decorators import Done, action, screen
from apps.pages.ranger.presenters import encyclopaedia as book
from apps.pages.ranger.presenters.camp import camp_of
from apps.pages.ranger.presenters.gear import supplies_of
from apps.pages.ranger.presenters.sheet import SORTS, sheet_of
from apps.stats.queries.counts import species_ever_kept


@screen("ranger/ranger.html")
def ranger(request: HttpRequest, player: PageContext) -> dict[str, Any]:
    camp, asked = camp_of(player), request.GET.get("sort", "")
    sort = asked if asked in SORTS else next(iter(SORTS))
    return {
        "camp": camp,
        "sheet": sheet_of(player, camp.kit, sort),
        "supplies": supplies_of(player.content, camp.kit),
        "sorts": SORTS,
        "sort": sort,
    }


@screen("ranger/encyclopaedia.html")
def encyclopaedia(request: HttpRequest, player: PageContext) -> dict[str, Any]:
    content, camp = player.content, camp_of(player)
    chapters = list(book.chapters(content, camp.kit, species_ever_kept(player.zoo.pk)))
    chapter = next((c for c in chapters if c.key == request.GET.get("chapter")), chapters[0])
    return {
        "camp": camp,
        "chapters": chapters,
        "chapter": chapter,
        "entries": [book.entry_of(content, camp.kit, row) for row in chapter.known],
        "silhouettes": [book.picture_of(content, row) for row in chapter.unknown],
    }


@action()
def equip(zoo_id: int, item_id: int) -> Done:
    operations.equip(zoo_id, item_id)
    return Done(_("Your ranger has put it on."))


@action()
def unequip(zoo_id: int, item_id: int) -> Done:
    operations.unequip(zoo_id, item_id)
    return Done()
