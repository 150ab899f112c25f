"""What is asked when an action would put an animal in danger."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from apps.content.rules.catalogue import Catalogue
from apps.pages.questions import Question
from apps.wording.formats import local
from apps.zoo.rules.content import Danger
from apps.zoo.rules.harms import Harm

_NAMES_SHOWN = 4


def with_harms(question: Question | None, harms: Sequence[Harm]) -> Question:
    """The action's own question if it has one, with the dangers that it starts."""
    if question is None:
        question = Question(_("Take this risk?"), [], _("Yes, go ahead"), final=False)
    return replace(question, harms=harms, grave=True)


def digest_of(harms: Sequence[Harm]) -> str:
    """What a form sends to accept exactly these."""
    words = json.dumps([[harm.serial, harm.cause] for harm in harms])
    return hashlib.sha256(words.encode()).hexdigest()[:32] if harms else ""


def sentences(content: Catalogue, harms: Sequence[Harm]) -> Iterator[str]:
    names = defaultdict(list)
    for harm in harms:
        names[harm.later, harm.cause].append(harm.name)
    for (later, cause), harmed in sorted(names.items()):
        words = (
            _("As things stand, this will put in danger: {names}. Cause: {cause}.")
            if later
            else _("This puts in danger: {names}. Cause: {cause}.")
        )
        yield words.format(names=some_of(harmed), cause=local(content.get(Danger, cause).name))


def some_of(names: Sequence[str]) -> str:
    shown = ", ".join(names[:_NAMES_SHOWN])
    if (count := len(names) - _NAMES_SHOWN) <= 0:
        return shown
    words = ngettext("{names} and {count} other", "{names} and {count} others", count)
    return words.format(names=shown, count=count)
