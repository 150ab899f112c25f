"""These hold for any content model, so a new one fails here until designers can edit it."""

import pytest

from apps.content.admin.links import row_url
from apps.content.operations import publish
from apps.content.registry import content_models
from apps.zoo.models import BuildingLevel
from tests.support.admin_forms import Controls, admin_url, submit
from tests.support.content import pending_changes
from tests.support.periods import add_period

# A level's place in its building's table is not for editing.
FIXED_FIELDS = {BuildingLevel: {"building", "level"}}


def forms_of(model):
    """Every form where they may differ from row to row, and otherwise the first."""
    keys = model.spec.fixed_keys or model.objects.values_list("key", flat=True)[:1]
    urls = {row_url(model, key).partition("#")[0] for key in keys}
    assert urls, f"{model} has no starter row"
    assert "" not in urls, f"{model} is not in the admin"
    return urls


@pytest.mark.slow
def test_every_table_is_reached_from_home_and_saved_unchanged(starter_designer):
    add_period(decorations=["bench"])
    publish()
    # In French, where 12.5 could come back as 12,5.
    starter_designer.defaults["HTTP_ACCEPT_LANGUAGE"] = "fr"
    home = starter_designer.get("/admin/").text
    forms = {url for model in content_models().values() for url in forms_of(model)}

    for url in sorted(forms):
        assert submit(starter_designer, url).status_code == 302, url
    for list_url in {url.rsplit("/", 3)[0] + "/" for url in forms}:
        assert f'href="{list_url}"' in home
        assert starter_designer.get(list_url, follow=True).status_code == 200

    assert pending_changes() == []


@pytest.mark.slow
def test_every_field_has_a_control(designer):
    add_period()
    for model in content_models().values():
        controls = {
            name.rpartition("-")[2]
            for url in forms_of(model)
            for name in Controls(designer.get(url)).names
        }
        wanted = {field.name for field in model.own_fields()} - FIXED_FIELDS.get(model, set())
        assert wanted <= controls, model


def test_an_empty_form_is_refused_without_a_crash(designer):
    add_period()
    for model in content_models().values():
        if not model.spec.fixed_keys and "#" not in row_url(model, model.objects.first().key):
            response = submit(designer, admin_url(model, "add"))
            assert "key" in response.context["adminform"].form.errors
