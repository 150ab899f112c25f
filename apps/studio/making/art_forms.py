from contextlib import suppress
from typing import Any

from django import forms
from django.conf import settings
from django.core import signing
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from apps.sprites.models import Sprite
from apps.sprites.rules.boxes import Box
from apps.sprites.rules.vox import chunks, fitting
from apps.sprites.rules.vox.chunks import VoxRefused
from apps.sprites.rules.vox.files import LONGEST_SIDE, VoxFile
from apps.sprites.rules.vox.fitting import FOOTPRINTS, Footprint
from apps.sprites.rules.vox.merging import Carving
from apps.studio.making.sprites import carving_of, reason_for
from apps.zoo.models import Species

_SALT = "studio.vox"
_SCENE = "scene-"


class ArtForm(forms.Form):
    """A .vox file, and how it becomes a sprite. Once cleaned, it has `boxes` if those are sound."""

    FITTING = "model", "turn", "footprint", "size"

    file = forms.FileField(
        label=_("MagicaVoxel file"),
        required=False,
        allow_empty_file=True,
        widget=forms.FileInput(attrs={"accept": ".vox"}),
    )
    # A browser forgets a file when its form is shown again.
    kept_file = forms.CharField(required=False, widget=forms.HiddenInput)
    model = forms.CharField(label=_("Model or frame"), required=False, widget=forms.Select)
    turn = forms.TypedChoiceField(
        label=_("Turn"),
        required=False,
        coerce=int,
        choices=[
            (0, _("As it is")),
            (1, _("A quarter turn clockwise")),
            (2, _("A half turn")),
            (3, _("A quarter turn anticlockwise")),
        ],
        help_text=_("Its head must be on the side of the yellow mark."),
    )
    footprint = forms.ChoiceField(
        label=_("Footprint"),
        required=False,
        choices=[(key, key.replace("x", " \u00d7 ")) for key in FOOTPRINTS],
        help_text=_("In cells: from head to tail, then across."),
    )
    size = forms.IntegerField(
        label=_("Size"),
        required=False,
        initial=fitting.FULL_SIZE,
        min_value=fitting.SMALLEST_SIZE,
        max_value=fitting.LARGEST_SIZE,
        help_text=_("At 100, it fills its footprint."),
    )
    beside = forms.ModelChoiceField(
        Species.objects.filter(retired=False).select_related("sprite"),
        label=_("Show it beside"),
        required=False,
        to_field_name="key",
        empty_label=_("An animal of its size"),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.boxes: tuple[Box, ...] = ()
        self.cells = Footprint()
        self.carving: Carving | None = None
        self.models = [("1", gettext("Model {number}").format(number=1))]
        self.file_name, self._bytes = "", b""
        self.fields["model"].widget.choices = self.models
        self.fields["file"].help_text = gettext(
            "A .vox file of up to {megabytes} MB, with a model of up to {side} voxels a side."
        ).format(megabytes=chunks.MOST_MEGABYTES, side=LONGEST_SIDE)
        self.fields["file"].widget.attrs |= {
            "data-most-bytes": chunks.MOST_BYTES,
            "data-too-large": reason_for(chunks.too_large()),
        }

    def clean(self) -> None:
        try:
            self._clean_art()
        except VoxRefused as refused:
            self.add_error("file", reason_for(refused))

    def _clean_art(self) -> None:
        given = self.cleaned_data
        self._take_file()
        if not self.file_name:
            self.add_error("file", forms.ValidationError(self.no_file, code="required"))
            return
        self._offer_models(VoxFile(self._bytes))
        chosen = given.get("model") or "1"
        if chosen not in dict(self.models):
            self.add_error("model", gettext("The file has no such model."))
            return
        number = int(chosen.removeprefix(_SCENE))
        self.carving = carving_of(self._bytes, number, chosen.startswith(_SCENE))
        self.cells = FOOTPRINTS.get(given.get("footprint", ""), Footprint())
        size = given.get("size") or fitting.FULL_SIZE
        self.boxes = fitting.fitted(self.carving, self.cells, given.get("turn") or 0, size)

    @property
    def no_file(self) -> str:
        return gettext("Choose a .vox file.")

    def _take_file(self) -> None:
        if upload := self.cleaned_data.get("file"):
            chunks.check_size(upload.size)
            self.file_name, self._bytes = upload.name, upload.read()
            return
        with suppress(signing.BadSignature):
            self.file_name, text = signing.loads(self.cleaned_data.get("kept_file", ""), salt=_SALT)
            self._bytes = bytes.fromhex(text)

    def _offer_models(self, file: VoxFile) -> None:
        def named(number: int, name: str) -> str:
            return " · ".join(filter(None, [gettext("Model {number}").format(number=number), name]))

        self.models = [(str(n), named(n, name)) for n, name in enumerate(file.names, start=1)]
        frames = file.scene_frames
        label = gettext("Whole scene, frame {number}") if frames > 1 else gettext("Whole scene")
        self.models += [(f"{_SCENE}{n}", label.format(number=n)) for n in range(1, frames + 1)]
        self.fields["model"].widget.choices = self.models

    def keep_file(self) -> None:
        """Before it is shown again. A file too large for a form's field must be chosen anew."""
        sealed = signing.dumps([self.file_name, self._bytes.hex()], salt=_SALT, compress=True)
        if "file" in self.errors or len(sealed) > (settings.DATA_UPLOAD_MAX_MEMORY_SIZE or 0) / 2:
            self.file_name = ""
        self.data = {**dict(self.data.items()), "kept_file": sealed if self.file_name else ""}


class SpriteForm(ArtForm):
    """Makes a sprite, or gives new boxes to the one that it is `replacing`."""

    def __init__(self, *args: Any, replacing: Sprite | None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.replacing = replacing
        self.fields |= forms.fields_for_model(Sprite, ["key"])
        if replacing:
            self.fields["key"].initial, self.fields["key"].disabled = replacing.key, True

    def clean_key(self) -> str:
        key: str = self.cleaned_data["key"]
        Sprite._meta.get_field("key").run_validators(key)
        if not self.replacing and Sprite.objects.filter(key=key).exists():
            raise forms.ValidationError(
                gettext("A sprite has this key. Choose another, or replace it from its own form.")
            )
        return key
