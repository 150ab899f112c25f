import re

STARTER = "/admin/starter/"


def ticked_in(page):
    return re.findall(r'name="take" value="([^"]+)" checked', page.text)
