"""The kinds of route. A view declares what it takes and gives; its docstring describes it."""

import json
import re
from collections.abc import Callable
from functools import cached_property
from typing import Any, ClassVar

from django.utils.translation import gettext as _
from rest_framework import exceptions, status
from rest_framework.pagination import BasePagination
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from apps.accounts.models import Receipt, User
from apps.actions.context import PlayerContext
from apps.actions.pipeline import Intent, perform
from apps.api.inputs import Input, Query
from apps.api.outputs import Output
from apps.api.pagination import NewestFirst
from apps.api.schema import (
    IDEMPOTENCY_HEADER,
    IDEMPOTENCY_KEY,
    LIMIT,
    LIMIT_HEADERS,
    EndpointSchema,
)
from apps.core.reading import snapshot
from apps.core.rules.refusals import require_possible_ids
from apps.zoo.models import Zoo
from apps.zoo.queries import zoo_of
from apps.zoo.rules.costs import ANY_COST, Cost


class Endpoint(APIView):
    schema = EndpointSchema()
    gives: ClassVar[type[Output] | None] = None
    many: ClassVar[bool] = False
    acts_once: ClassVar[bool] = False

    def initial(self, request: Request, *args: Any, **path: Any) -> None:
        super().initial(request, *args, **path)
        require_possible_ids(path.values())

    def own_zoo(self) -> Zoo:
        if self.request.user.pk and (zoo := zoo_of(self.request.user.pk)):
            return zoo
        raise exceptions.NotFound(_("This account has no zoo."), "no_zoo")

    def present(self, value: Any, player: PlayerContext) -> Any:
        return self.gives and self.gives(value, many=self.many, context={"player": player}).data


class Reading(Endpoint):
    """The path's values are in `kwargs`, and the query string's in `asked`."""

    asks: ClassVar[type[Query]] = Query

    @cached_property
    def asked(self) -> dict[str, Any]:
        query = self.asks(data=self.request.query_params.dict())
        query.is_valid(raise_exception=True)
        return dict(query.validated_data)

    def read(self, player: PlayerContext) -> Any:
        return player

    def get(self, request: Request, **path: Any) -> Response:
        with snapshot():
            player = PlayerContext(self.own_zoo())
            return self.answer(self.read(player), player)

    def answer(self, value: Any, player: PlayerContext) -> Response:
        return Response(self.present(value, player))


class PagedReading(Reading):
    """`read` returns a query set."""

    many = True
    pagination_class: type[BasePagination] = NewestFirst

    def answer(self, value: Any, player: PlayerContext) -> Response:
        pages = self.pagination_class()
        rows: list[Any] | None = pages.paginate_queryset(value, self.request)
        return pages.get_paginated_response(self.present(rows, player))


class Action(Endpoint):
    """Calls `operation` with the zoo's id, then the path's and the body's values by name."""

    acts_once = True
    takes: ClassVar[type[Input]] = Input
    operation: ClassVar[Callable[..., Any]]

    def post(self, request: Request, **path: Any) -> Response:
        zoo, body = self.own_zoo(), self.takes(data=request.data)
        body.is_valid(raise_exception=True)

        # Inside the pipeline, so that the answer is read under the operation's lock.
        def act() -> Any:
            result = type(self).operation(zoo.pk, **path, **body.validated_data)
            return self.present(result, PlayerContext(zoo))

        asked = json.dumps([request.path, body.validated_data], sort_keys=True)
        key = _idempotency_key(request)
        answer = perform(Intent(request.user.pk or 0, zoo.pk, _limit(request), key, asked), act)
        return Response(answer, status.HTTP_200_OK if self.gives else status.HTTP_204_NO_CONTENT)


class AccountEndpoint(Endpoint):
    """It needs no zoo."""

    @property
    def account(self) -> User:
        assert isinstance(self.request.user, User)
        return self.request.user


class AccountReading(AccountEndpoint):
    asks: ClassVar[type[Query]] = Query

    def read(self, user: User) -> Any:
        return user

    def get(self, request: Request) -> Response:
        return Response(self.gives and self.gives(self.read(self.account)).data)


class AccountAction(AccountEndpoint):
    """Calls `operation` with the account, then the path's and the body's values by name.

    It keeps no receipt, which would hold a token, or a quick hash of a password.
    """

    takes: ClassVar[type[Input]] = Input
    operation: ClassVar[Callable[..., Any]]

    def post(self, request: Request, **path: Any) -> Response:
        body = self.takes(data=request.data)
        body.is_valid(raise_exception=True)
        result = type(self).operation(self.account, **path, **body.validated_data)
        if self.gives:
            return Response(self.gives(result).data)
        return Response(status=status.HTTP_204_NO_CONTENT)


class NoSuchRoute(APIView):
    schema = None
    authentication_classes = []

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        raise exceptions.NotFound(_("There is no such route. Every route ends with a slash."))


def _idempotency_key(request: Request) -> str:
    key = request.headers.get(IDEMPOTENCY_HEADER)
    if key is not None and not re.fullmatch(IDEMPOTENCY_KEY, key):
        fault = _("Use 1 to {most} printable ASCII characters.").format(most=Receipt.KEY_LENGTH)
        raise exceptions.ValidationError({IDEMPOTENCY_HEADER: fault})
    return key or ""


def _limit(request: Request) -> Cost:
    stated = {}
    for name, header in LIMIT_HEADERS.items():
        if (value := request.headers.get(header)) is not None:
            if not re.fullmatch(LIMIT, value):
                raise exceptions.ValidationError({header: _("Enter a whole number.")})
            stated[name] = int(value)
    return ANY_COST._replace(**stated)
