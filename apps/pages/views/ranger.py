from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext as _

from apps.equipment import operations
from apps.game.queries.encyclopaedia import species_ever_kept
from apps.pages.decorators import Done, action, screen
from apps.pages.presenters.play import Play
from apps.pages.presenters.ranger import encyclopaedia as book
from apps.pages.presenters.ranger.camp import camp_of
from apps.pages.presenters.ranger.gear import supplies_of
from apps.pages.presenters.ranger.sheet import SORTS, sheet_of


@screen("ranger/ranger.html")
def ranger(request: HttpRequest, play: Play) -> dict[str, Any]:
    camp, asked = camp_of(play), request.GET.get("sort", "")
    sort = asked if asked in SORTS else next(iter(SORTS))
    return {
        "camp": camp,
        "sheet": sheet_of(play, camp.kit, sort),
        "supplies": supplies_of(play.content, camp.kit),
        "sorts": SORTS,
        "sort": sort,
    }


@screen("ranger/encyclopaedia.html")
def encyclopaedia(request: HttpRequest, play: Play) -> dict[str, Any]:
    content, camp = play.content, camp_of(play)
    chapters = list(book.chapters(content, camp.kit, species_ever_kept(play.zoo.pk)))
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
