"""The zoo and the map are drawn by Jinja, which fills their thousands of values ten times faster.

Their templates are in `templates/pictures`. Numbers in them are never localised.
"""

from collections.abc import Hashable
from typing import Any

from django.templatetags.static import static
from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import gettext
from jinja2 import ChainableUndefined, Environment

from apps.pages.addresses import address_with
from apps.wording.formats import cached_by_language

ENGINE = "pictures"


def environment(**options: Any) -> Environment:
    """As in Django's templates, what a page does not provide is empty."""
    options["undefined"] = ChainableUndefined
    drawing = Environment(**options)

    @cached_by_language(maxsize=4096)
    def include_cached(name: str, **values: Hashable) -> SafeString:
        """As the Django tag of that name."""
        return SafeString(drawing.get_template(name).render(values))

    drawing.globals.update(
        include_cached=include_cached,
        _=gettext,
        reverse=reverse,
        address_with=address_with,
        icons=static("img/icons.svg"),
    )
    return drawing
