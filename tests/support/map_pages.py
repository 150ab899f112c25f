import re

from django.test import Client

from apps.world.models import Site
from apps.zoo.queries import zoo_with_site


def client_of(zoo):
    client = Client()
    client.force_login(zoo.owner)
    return client


def within(zoo, km, kind=None):
    sites = Site.objects.within(zoo_with_site(zoo.pk).site.spot, km).order_by("pk")
    return sites.filter(kind=kind) if kind else sites.exclude(kind="graveyard")


def drawn(response):
    """Each site's looks, by id."""
    found = re.findall(r'id="site-(\d+)" class="site ([^"]*)"', response.text)
    return {int(site_id): looks.split() for site_id, looks in found}


def codes(response):
    return set(re.findall(r'data-code="(\w+)"', response.text))


def facts(response):
    found = re.findall(r"<dt>([^<]*).*?</dt><dd>([^<]*)</dd>", response.text)
    return {label.replace("&#x27;", "'"): value for label, value in found}


def every_view(zoo):
    city, lab, zone = (within(zoo, 500, kind)[0].pk for kind in ("city", "lab", "zone"))
    queries = [
        *(f"tab={tab}" for tab in ("explore", "sites", "trucks", "food")),
        *(f"site={city}&tab={tab}" for tab in ("city", "flow", "campaigns", "food")),
        *(f"site={site}" for site in (lab, zone, zoo.site_id)),
        "heat=1",
    ]
    return [f"/world/?{query}" for query in queries]
