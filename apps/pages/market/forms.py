from typing import Any

from django import forms
from django.forms.utils import flatatt
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.numbers import MAX_AMOUNT
from apps.genetics.rules.content import COMMON, Coat
from apps.genetics.rules.traits import STARS
from apps.genetics.wording import coat_name
from apps.pages.forms import ActionForm
from apps.trade.queries.search import Search, SortBy
from apps.wording.formats import local
from apps.zoo.rules.content import Species


class ListingForm(ActionForm):
    opening_price = forms.IntegerField(label=_("Opening price"))
    ticks = forms.IntegerField(label=_("Length"))
    buy_now = forms.IntegerField(label=_("Buy-now price"), required=False)
    reserve = forms.IntegerField(label=_("Reserve"), required=False)


class BidForm(ActionForm):
    amount = forms.IntegerField(label=_("Your maximum"))


class ReserveForm(ActionForm):
    species = forms.SlugField(label=pgettext_lazy("one of them", "Species"))
    price = forms.IntegerField(label=_("Reserve"), required=False)


class FlatSelect(forms.Select):
    """Without groups. Django's own renders two templates for each of some fifty options."""

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        options = format_html_join(
            "",
            '<option value="{}"{}>{}</option>',
            ((key, " selected" * (key == value), label) for key, label in self.choices),
        )
        given = flatatt(self.build_attrs(self.attrs, attrs))
        return format_html('<select name="{}"{}>{}</select>', name, given, options)


class SearchForm(forms.Form):
    species = forms.ChoiceField(
        label=pgettext_lazy("one of them", "Species"), required=False, widget=FlatSelect
    )
    age = forms.ChoiceField(
        label=_("Age"),
        required=False,
        widget=FlatSelect,
        choices=[("", _("Any age")), ("adult", _("Adults")), ("baby", _("Babies"))],
    )
    coat = forms.ChoiceField(label=_("Coat"), required=False, widget=FlatSelect)
    stars = forms.TypedChoiceField(
        label=_("Fewest stars"),
        required=False,
        widget=FlatSelect,
        coerce=int,
        choices=[("", _("Any rating")), *((str(stars), "★" * stars) for stars in STARS)],
    )
    carries = forms.ChoiceField(label=_("Tested carrier of"), required=False, widget=FlatSelect)
    most = forms.IntegerField(
        label=_("Highest price"), required=False, min_value=0, max_value=MAX_AMOUNT
    )
    sort = forms.ChoiceField(
        label=_("Sort by"),
        required=False,
        widget=FlatSelect,
        choices=[
            (SortBy.CLOSING, _("Closing soonest")),
            (SortBy.NEWEST, _("Newest")),
            (SortBy.CHEAPEST, _("Cheapest")),
            (SortBy.DEAREST, _("Dearest")),
            (SortBy.NEAREST, _("Nearest")),
            (SortBy.SCORE, _("Best score")),
            (SortBy.STARS, _("Most stars")),
            (SortBy.COAT, _("Dearest coat")),
        ],
    )
    rare = forms.BooleanField(label=_("Rare coats only"), required=False)
    mate = forms.BooleanField(label=_("Can breed with one of mine"), required=False)
    suits = forms.BooleanField(label=_("Suits my cells"), required=False)
    unlocked = forms.BooleanField(label=_("Unlocked species"), required=False)
    buy_now = forms.BooleanField(label=_("Can be bought now"), required=False)
    circle = forms.BooleanField(label=_("From friends and my club"), required=False)
    seller = forms.IntegerField(
        label=_("Seller"),
        required=False,
        min_value=0,
        max_value=MAX_AMOUNT,
        widget=forms.HiddenInput,
    )

    def __init__(self, data: Any, content: Catalogue) -> None:
        super().__init__(data, label_suffix="")
        names = [(key, local(each.name)) for key, each in content.table(Species).items()]
        coats = _coat_choices(content)
        choices = {
            "species": [("", _("Every species")), *sorted(names, key=lambda pair: pair[1])],
            "coat": [("", _("Every coat")), (COMMON, coat_name(content, COMMON)), *coats],
            "carries": [("", _("Tested or not")), *coats],
        }
        for name, options in choices.items():
            field = self.fields[name]
            assert isinstance(field, forms.ChoiceField)
            field.choices = options

    def search(self) -> Search:
        """A field with a fault filters nothing, and the form says why."""
        self.is_valid()
        return Search(**{k: v for k, v in self.cleaned_data.items() if v not in ("", None)})


def _coat_choices(content: Catalogue) -> list[tuple[str, str]]:
    """The general coats, then each species' own."""
    general, own = [], []
    for key, coat in content.table(Coat).items():
        if coat.species is None:
            general.append((local(coat.name), key))
        else:
            species = local(content.get(Species, coat.species).name)
            own.append((_("{species}: {coat}").format(species=species, coat=local(coat.name)), key))
    return [(key, label) for label, key in (*sorted(general), *sorted(own))]
