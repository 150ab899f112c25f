from typing import Any

from django import forms
from django.forms.utils import flatatt
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.numbers import MAX_AMOUNT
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
        ],
    )
    mate = forms.BooleanField(label=_("Can breed with one of mine"), required=False)
    suits = forms.BooleanField(label=_("Suits my cells"), required=False)
    unlocked = forms.BooleanField(label=_("Unlocked species"), required=False)
    buy_now = forms.BooleanField(label=_("Can be bought now"), required=False)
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
        field = self.fields["species"]
        assert isinstance(field, forms.ChoiceField)
        field.choices = [("", _("Every species")), *sorted(names, key=lambda pair: pair[1])]

    def search(self) -> Search:
        """A field with a fault filters nothing, and the form says why."""
        self.is_valid()
        return Search(**{k: v for k, v in self.cleaned_data.items() if v not in ("", None)})
