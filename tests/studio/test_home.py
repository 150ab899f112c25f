"""Finding one's way round the content."""

from django.contrib import admin
from django.urls import reverse

from apps.content.registry import content_models
from apps.equipment.models import Weapon
from apps.studio.jobs import JOBS
from apps.world.models import Biome
from apps.zoo.models import BuildingKind
from tests.support.admin_forms import admin_url, form_url


def test_every_table_with_a_list_has_one_job():
    listed = [name for name, model in content_models().items() if admin.site.is_registered(model)]

    assert sorted(name for job in JOBS for name in job.tables.split()) == sorted(listed)


def test_each_role_sees_its_own_groups(designer, operator):
    groups = [str(group["name"]) for group in designer.get("/admin/").context["app_list"]]
    assert groups[:2] == ["Animals", "Buildings and takings"]
    assert "Live game" not in groups
    assert [str(g["name"]) for g in operator.get("/admin/").context["app_list"]] == ["Live game"]


def test_search_covers_every_table_in_both_languages(designer):
    results = designer.get(reverse("studio_search"), {"q": "ÉPÉE"}).context["results"]

    assert [url for _, _, url in results] == [form_url(Weapon, "sword")]


def test_used_by_follows_references_inside_structured_fields(designer):
    def users(model, key):
        return {
            (user.table, user.name) for user in designer.get(form_url(model, key)).context["users"]
        }

    assert users(Weapon, "sword") == {("enemy", "Poacher"), ("kind of zone", "Snared meadows")}
    assert {("species", "Camel"), ("climate", "Arid")} <= users(Biome, "desert")
    assert f'{form_url(Weapon, "sword")}#used-by">2</a>' in designer.get(admin_url(Weapon)).text


def test_the_cost_curve_goes_on_past_the_seventh_unit(designer):
    page = designer.get(form_url(BuildingKind, "food")).text

    # The seventh unit costs 14,600, and each further one three times the last.
    assert all(f">{price}</text>" in page for price in ("14,600", "43,800", "131,400"))
