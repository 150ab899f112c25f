import pytest


@pytest.mark.parametrize("url", ["/friends/", "/zoos/", "/zoos/{site}/"])
def test_each_screen_opens(zoo, owner, url):
    assert owner.get(url.format(site=zoo.site_id)).status_code == 200
