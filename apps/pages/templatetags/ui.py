"""The components and formats that players' templates share."""

import secrets
from collections.abc import Hashable
from functools import cache, lru_cache
from typing import Any

from django import template
from django.template.loader import get_template, render_to_string
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

from apps.pages import parts
from apps.pages.context import Action
from apps.pages.drawing import jinja
from apps.pages.drawing.art import Portrait
from apps.wording.formats import cached_by_language, figure, local, money, real_time

register = template.Library()

register.filter("degrees", parts.degrees)
register.filter("figure", figure)
register.filter("kilometres", parts.kilometres)
register.filter("local", local)
register.filter("money", money)
register.filter("real_time", real_time)


@register.simple_tag
@cache
def icon(name: str) -> SafeString:
    return format_html(
        '<svg class="icon icon-{0}" aria-hidden="true"><use href="{1}#{0}"/></svg>',
        name,
        static("img/icons.svg"),
    )


@register.simple_tag
@lru_cache(maxsize=1024)
def portrait(picture: Portrait) -> SafeString:
    return format_html(
        '<svg class="portrait{}" viewBox="{}" aria-hidden="true"><use href="{}"/></svg>',
        " baby" if picture.baby else "",
        picture.view_box,
        picture.href,
    )


@register.simple_tag
def include_cached(name: str, **values: Hashable) -> SafeString:
    """`include … only`, drawn once for each language. Give it frozen values, never a model."""
    # Keyed by the template, not its name, so that editing it shows under `runserver`.
    return _drawn(get_template(name).template, **values)  # type: ignore[attr-defined]


@cached_by_language(maxsize=4096)
def _drawn(part: template.Template, /, **values: Hashable) -> SafeString:
    return part.render(template.Context(values))


@register.simple_tag(takes_context=True)
def draw(context: template.Context, name: str) -> SafeString:
    """`include`, for one of `templates/pictures`."""
    values: dict[Any, Any] = context.flatten()
    return SafeString(render_to_string(name, values, using=jinja.ENGINE))


@register.simple_tag(takes_context=True)
def typed(context: template.Context, action: Action, name: str, default: object = "") -> str:
    """A field's value: what the player sent if the form has just come back, else the default."""
    typed = context.get("typed_values")
    if typed and typed.is_for(action):
        return str(typed.fields[name])
    return "" if default is None or default is False else str(default)


@register.simple_block_tag(takes_context=True)
def action_form(
    context: template.Context, content: str, action: Action, label: str, look: str = ""
) -> SafeString:
    """`action_button` with fields of its own above the button."""
    fields: dict[str, Any] = {
        "token": secrets.token_urlsafe(16),
        "next": context["request"].get_full_path(),
        **{f"shown_{name}": amount for name, amount in action.cost._asdict().items() if amount},
        **action.fields,
    }
    shown = {"action": action, "label": label, "look": look, "fields": fields, "content": content}
    return render_to_string(
        "components/action.html", shown | {"csrf_token": context.get("csrf_token")}
    )


@register.simple_tag(takes_context=True)
def action_button(
    context: template.Context, action: Action, label: str, look: str = ""
) -> SafeString:
    """A button that acts once, and shows its price or why it cannot be pressed."""
    return action_form(context, "", action, label, look)
