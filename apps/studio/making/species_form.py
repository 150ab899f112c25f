from typing import Any

from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from apps.content.models import ContentRow
from apps.content.queries import Draft
from apps.content.validation import describe, sentence_of
from apps.core.rules.text import Text
from apps.sprites.admin import sound_boxes
from apps.sprites.models import Sprite
from apps.studio.making.art_forms import ArtForm
from apps.studio.making.species import Art, NewSpecies
from apps.studio.making.sprites import footprint_of
from apps.studio.models import ScheduledRelease
from apps.studio.rules.curves import CURVED
from apps.studio.rules.suggestions import Sketch
from apps.trade.models import LabKind, LabOffer
from apps.world.models.content import Biome
from apps.zoo.models import Species, SpeciesNeeds
from apps.zoo.rules.content import LEVELS

_NAMES = "name_en", "name_fr"
_OPTIONAL: dict[type[ContentRow], list[str]] = {
    Species: [
        *CURVED,
        "coldest",
        "ideal_temperature",
        "hottest",
        "description_en",
        "description_fr",
    ],
    SpeciesNeeds: ["room", "smallest_group", "largest_group"],
    LabOffer: ["lab", "always", "weight", "price_factor"],
}


class SpeciesForm(ArtForm):
    """Once cleaned, it has a `species` as soon as it has a level and a biome."""

    OPTIONAL = tuple(name for names in _OPTIONAL.values() for name in names)

    level = forms.TypedChoiceField(
        label=_("Level"),
        coerce=int,
        choices=[(level, level) for level in LEVELS],
        help_text=_("1 to 7: the research level that unlocks it."),
    )

    def __init__(self, *args: Any, draft: Draft, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._draft = draft
        self.species: NewSpecies | None = None
        self.fields |= forms.fields_for_model(Species, [*_NAMES, "predator"])
        for model, names in _OPTIONAL.items():
            for name, field in forms.fields_for_model(model, names).items():
                field.required, field.initial = False, None
                field.validators = model._meta.get_field(name).validators  # type: ignore[union-attr]
                self.fields[name] = field
        as_suggested = gettext("As suggested")
        self.fields["always"] = forms.NullBooleanField(
            label=self.fields["always"].label,
            help_text=self.fields["always"].help_text,
            widget=forms.Select(
                choices=[("", as_suggested), (True, gettext("Yes")), (False, gettext("No"))]
            ),
        )
        self.fields["lab"] = forms.ModelChoiceField(
            self._ready(LabKind),
            label=self.fields["lab"].label,
            required=False,
            to_field_name="key",
            empty_label=as_suggested,
        )
        self.fields["sprite"] = forms.ModelChoiceField(
            self._ready(Sprite).order_by("-turns", "key").defer("boxes"),
            label=gettext("Or an existing sprite"),
            required=False,
            to_field_name="key",
        )
        self.fields["biome"] = forms.ModelChoiceField(
            self._ready(Biome), label=gettext("Home biome"), to_field_name="key"
        )

    def _ready(self, model: type[ContentRow]) -> QuerySet[Any]:
        waiting = [key for table, key in self._draft.held_back if table == model.spec.table]
        return model._default_manager.filter(retired=False).exclude(key__in=waiting)

    @property
    def no_file(self) -> str:
        return gettext("Choose a .vox file or an existing sprite.")

    def _clean_art(self) -> None:
        if not (sprite := self.cleaned_data.get("sprite")):
            super()._clean_art()
        elif self.cleaned_data.get("file"):
            self.add_error("sprite", gettext("Choose a file or a sprite, not both."))
        else:
            self.boxes, self.cells = tuple(sound_boxes(sprite.boxes)), footprint_of(sprite)

    def clean(self) -> None:
        super().clean()
        given = self.cleaned_data
        for name in _NAMES:
            if name in given and self._is_taken(name, given[name]):
                self.add_error(name, gettext("A species already has this name."))
        if "level" not in given or "biome" not in given:
            return
        chosen = {
            name: value.key if isinstance(value, ContentRow) else value
            for name in self.OPTIONAL
            if (value := given.get(name)) is not None
        }
        self.species = NewSpecies(
            self._draft,
            Text(given.get("name_en", ""), given.get("name_fr", "")),
            Sketch(given["level"], given["biome"].key, self.cells, given["predator"]),
            Art(self.boxes, given.get("sprite")),
            chosen,
        )

    def _is_taken(self, column: str, name: str) -> bool:
        taken = [*Species.objects.filter(retired=False).values_list(column, flat=True)]
        scheduled = ScheduledRelease.objects.waiting().rows().items()
        taken += (row[column] for (table, _key), row in scheduled if table == Species.spec.table)
        return name.casefold() in map(str.casefold, taken)

    def can_be_saved(self) -> bool:
        """With publishing's checks too, which are too slow for each preview."""
        if self.is_valid() and self.species:
            for problem in self.species.errors():
                if problem.field in self.OPTIONAL:
                    self.add_error(problem.field, sentence_of(problem))
                else:
                    self.add_error(None, describe(problem))
        return self.is_valid()
