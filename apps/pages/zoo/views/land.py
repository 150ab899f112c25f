from collections.abc import Sized

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from apps.pages.decorators import Done, action
from apps.pages.zoo import questions
from apps.pages.zoo.forms import BiomeForm, PlotForm, TemperatureForm
from apps.zoo.operations import actions


@action(PlotForm)
def buy_cell(zoo_id: int, x: int | None, y: int | None) -> Done:
    actions.buy_cell(zoo_id, x, y)
    return Done(_("Your zoo has one more cell."))


@action(BiomeForm, ask=questions.biome_change)
def biome(zoo_id: int, x: int, y: int, biome: str, reach: int) -> Done:
    return _changed(actions.change_biome(zoo_id, x, y, biome, reach))


@action(TemperatureForm, ask=questions.temperature_change)
def temperature(zoo_id: int, x: int, y: int, temperature: int, reach: int) -> Done:
    return _changed(actions.change_temperature(zoo_id, x, y, temperature, reach))


def _changed(cells: Sized) -> Done:
    words = ngettext("{count} cell has changed.", "{count} cells have changed.", len(cells))
    return Done(words.format(count=len(cells)))
