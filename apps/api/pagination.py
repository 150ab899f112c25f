import re

from django.utils.translation import gettext as _
from rest_framework.exceptions import NotFound, ValidationError
from rest_framework.pagination import Cursor, CursorPagination, PageNumberPagination
from rest_framework.request import Request

_ID = re.compile("[0-9]{1,18}")


class NewestFirst(CursorPagination):
    """A cursor keeps its place while ticks add rows at the top."""

    ordering = "-id"
    page_size = 50

    def decode_cursor(self, request: Request) -> Cursor | None:
        malformed = ValidationError({"cursor": _("Follow the link in “next” or “previous”.")})
        try:
            cursor = super().decode_cursor(request)
        except NotFound:
            raise malformed from None
        if cursor and cursor.position is not None and not _ID.fullmatch(str(cursor.position)):
            raise malformed
        return cursor


class Numbered(PageNumberPagination):
    """For lists in an order that the caller or the game chooses."""

    page_size = 50
