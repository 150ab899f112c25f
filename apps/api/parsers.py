import json
from typing import IO, Any

from django.utils.translation import gettext as _
from rest_framework.exceptions import ParseError
from rest_framework.parsers import BaseParser
from rest_framework.utils.json import strict_constant

LARGEST_BODY = 64 * 1024


class JSONObjectParser(BaseParser):
    """One JSON object of bounded size, without NaN or Infinity."""

    media_type = "application/json"

    def parse(self, stream: IO[Any], *args: Any, **kwargs: Any) -> dict[str, Any]:
        body = stream.read(LARGEST_BODY + 1)
        if len(body) > LARGEST_BODY:
            raise ParseError(_("The body is over {count} bytes.").format(count=LARGEST_BODY))
        try:
            document = json.loads(body, parse_constant=strict_constant)
        except (ValueError, RecursionError) as error:
            raise ParseError(_("The body is not JSON: {fault}").format(fault=error)) from None
        if not isinstance(document, dict):
            raise ParseError(_("The body must be a JSON object."))
        return document
