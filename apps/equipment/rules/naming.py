"""An instance's name: prefixes, base, suffixes."""

from collections.abc import Sequence

from apps.core.rules.text import Text
from apps.equipment.rules.content import Affix, Base, EquipmentTuning, Placement


def name_for(tuning: EquipmentTuning, base: Base, affixes: Sequence[Affix]) -> Text:
    prefixes, suffixes = (
        [affix for affix in affixes if affix.placement == placement] for placement in Placement
    )
    return Text(
        en=_join(
            " ".join(affix.fragment.en for affix in prefixes),
            base.name.en,
            _english_suffixes([affix.fragment.en for affix in suffixes]),
            tuning.prefixes_first_in_english,
        ),
        fr=_join(
            _listed([_agreeing(affix, base) for affix in prefixes], "et"),
            base.name.fr,
            _listed([_agreeing(affix, base) for affix in suffixes], "et"),
            tuning.prefixes_first_in_french,
        ),
    )


def _agreeing(affix: Affix, base: Base) -> str:
    """A form left empty is the same as the next simpler one."""
    singular = (base.feminine and affix.feminine_fragment) or affix.fragment.fr
    if not base.plural:
        return singular
    if base.feminine:
        return (
            affix.feminine_plural_fragment
            or affix.feminine_fragment
            or affix.plural_fragment
            or singular
        )
    return affix.plural_fragment or singular


def _english_suffixes(fragments: list[str]) -> str:
    """“of Precision and the Fox”: English says “of” once, where French repeats “de”."""
    if fragments and fragments[0].startswith("of "):
        fragments = [fragments[0], *(each.removeprefix("of ") for each in fragments[1:])]
    return _listed(fragments, "and")


def _listed(words: list[str], conjunction: str) -> str:
    return f" {conjunction} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def _join(prefix: str, base: str, suffix: str, prefix_first: bool) -> str:
    return " ".join(
        filter(None, (prefix, base, suffix) if prefix_first else (base, prefix, suffix))
    )
