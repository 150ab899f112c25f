"""Reading `/metrics` as Prometheus does."""

from prometheus_client.parser import text_string_to_metric_families

TOKEN = "0123456789abcdef" * 2
BEARER = {"Authorization": f"Bearer {TOKEN}"}


def samples(text):
    """By name without its prefix, then the labels' values in the order of their names."""
    return {
        (each.name.removeprefix("builazoo_"), *(v for _, v in sorted(each.labels.items()))): (
            each.value
        )
        for family in text_string_to_metric_families(text)
        for each in family.samples
    }


def scrape(client):
    answer = client.get("/metrics", headers=BEARER)
    assert answer.status_code == 200
    return samples(answer.text)
