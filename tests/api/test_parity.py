"""Whatever a page can do, the API can: both call the same operations."""

import ast
import inspect
import re
import textwrap

from django.http import HttpResponse
from django.urls import path

from apps.accounts import credentials, recovery
from apps.accounts.operations import choose_language
from apps.api.endpoints import AccountAction, Action
from apps.game.operations.sign_up import sign_up
from apps.operators.operations.invitations import admitted
from apps.pages.confirmation import spec_of
from apps.pages.decorators import action
from apps.trade.operations.deliveries import deliver
from tests.support.walking import every_route

# Whoever needs these has no token yet.
WAYS_IN = sign_up, admitted, recovery.ask_for_reset_links, recovery.reset_password
_VIEWS = re.compile(r"apps\.pages\.\w+\.views\b")
_OPERATIONS = re.compile(r"apps\.\w+\.(operations|credentials|recovery)\b")


def operations_of(code, seen=()):
    """Those that a function or a class names, itself or through its own app's helpers."""
    code = inspect.unwrap(code)
    if code in seen:
        return set()
    if _OPERATIONS.match(code.__module__):
        return {code}
    names, found = vars(inspect.getmodule(code)), set()
    for node in ast.walk(ast.parse(textwrap.dedent(inspect.getsource(code)))):
        if inspect.isfunction(named := _resolve(node, names)):
            is_helper = _VIEWS.match(named.__module__)
            if is_helper or _OPERATIONS.match(named.__module__):
                found |= operations_of(named, (code, *seen))
    return found


def _resolve(node, names):
    if isinstance(node, ast.Attribute) and inspect.ismodule(owner := _resolve(node.value, names)):
        return getattr(owner, node.attr, None)
    return names.get(node.id) if isinstance(node, ast.Name) else None


def api_actions():
    views = ((route, getattr(route.view, "cls", object)) for route in every_route())
    return [(route, view) for route, view in views if issubclass(view, Action | AccountAction)]


def lacking(pages):
    served = operations_of(Action).union(
        *(operations_of(view.operation) for _, view in api_actions())
    )
    found = {}
    for route in pages:
        used = operations_of(getattr(route.view, "view_class", route.view))
        if missing := used - served - set(map(inspect.unwrap, WAYS_IN)):
            found[route.pattern] = sorted(each.__name__ for each in missing)
        elif spec_of(route.view) and not used:
            found[route.pattern] = "an action that calls no operation"
    return found


def test_every_operation_of_a_page_has_a_route():
    pages = [route for route in every_route() if not route.pattern.startswith(("api/", "admin/"))]
    assert lacking(pages) == {}


def test_a_page_that_does_more_is_noticed():
    @action()
    def hurry(zoo_id):
        deliver(zoo_id, 0)

    @action()
    def by_hand(zoo_id):
        return HttpResponse()

    def fine(request):
        credentials.revoke_token(choose_language(request.user, "fr"))

    pages = every_route([path("a", hurry), path("b", by_hand), path("c", fine)])
    assert lacking(pages) == {"a": ["deliver"], "b": "an action that calls no operation"}


def test_a_route_can_give_its_operation_every_argument():
    for route, view in api_actions():
        given = {field.source for field in view.takes().fields.values()}
        given |= set(re.findall(r"(\w+)>", route.pattern))
        _, *parameters = inspect.signature(view.operation).parameters.values()
        needed = {each.name for each in parameters if each.kind != each.VAR_KEYWORD}
        assert needed <= given, route.pattern
