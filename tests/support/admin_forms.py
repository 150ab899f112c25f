"""Filling in the admin's forms as a browser would."""

import json
from html.parser import HTMLParser

from django.http import HttpResponse
from django.urls import reverse

from apps.zoo.models import Species

PUBLISH = "/admin/draft/"


def admin_url(model, page="changelist", *args):
    return reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_{page}", args=args)


def form_url(model, key="default"):
    return admin_url(model, "change", model.objects.get(key=key).pk)


class Controls(HTMLParser):
    """`names` has every control of a page, and `values` what submitting it would send."""

    def __init__(self, response):
        super().__init__()
        self.names, self.values, self._open = set(), {}, None
        self.feed(response.text)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        name, kind = attrs.get("name"), attrs.get("type")
        if tag == "option" and self._open and "selected" in attrs:
            self.values[self._open[1]] = attrs["value"]
        if tag not in ("input", "select", "textarea") or not name or "disabled" in attrs:
            return
        self.names.add(name)
        if tag != "input":
            self._open, self.values[name] = (tag, name), ""
        elif kind != "submit" and (kind != "checkbox" or "checked" in attrs):
            self.values[name] = attrs.get("value", "on" if kind == "checkbox" else "")

    def handle_data(self, data):
        if self._open and self._open[0] == "textarea":
            self.values[self._open[1]] += data.removeprefix("\n").replace("\n", "\r\n")

    def handle_endtag(self, tag):
        if tag in ("select", "textarea"):
            self._open = None


def submit(client, url, changes=None, button="_save", **fields):
    values = Controls(client.get(url)).values | (changes or {}) | fields | {button: "1"}
    return client.post(url, values)


def action_form(client, action):
    """What the dashboard's last form for this action would send."""
    forms = client.get("/admin/operations/").text.split("<form ")
    html = [form for form in forms if f'name="action" value="{action}"' in form][-1]
    return Controls(HttpResponse(html)).values | {"action": action}


def add_hare(client, changes=None, **fields):
    """A copy of the rabbit."""
    rabbit = Species.objects.get(key="rabbit")
    url = f"{admin_url(Species, 'add')}?duplicate={rabbit.pk}"
    return submit(client, url, changes, key="hare", habitats=json.dumps(rabbit.habitats), **fields)


def new_inline_row(prefix, index, **values):
    row = {f"{prefix}-{index}-{name}": value for name, value in values.items()}
    return {f"{prefix}-TOTAL_FORMS": index + 1, **row}
