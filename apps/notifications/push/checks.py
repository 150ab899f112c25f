import re

from django.conf import settings
from django.core import checks

_RESERVED_DOMAIN = re.compile(r"[@.](example(\.(com|net|org))?|invalid|local|localhost|test)$")


def check_contact(**_: object) -> list[checks.CheckMessage]:
    if not _RESERVED_DOMAIN.search(settings.PUSH_CONTACT.lower()):
        return []
    fault = "No mail can reach BUILAZOO_PUSH_CONTACT, so push services may refuse the game."
    return [checks.Warning(fault, id="builazoo.W002")]
