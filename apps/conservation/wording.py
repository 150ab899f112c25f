from django.utils.translation import gettext as _

from apps.conservation.rules.content import WrittenProgramme
from apps.conservation.rules.programmes import ProgrammeState
from apps.content.rules.catalogue import Catalogue
from apps.wording.formats import local


def heading_of(content: Catalogue, programme: ProgrammeState) -> tuple[str, str]:
    """Its name and its description."""
    if written := content.table(WrittenProgramme).get(programme.written):
        return local(written.name), local(written.description)
    appeal = _("These species are growing scarce. Zoos everywhere are breeding them for the wild.")
    return _("Back to the wild"), appeal
