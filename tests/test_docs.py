"""The manual points only at what exists."""

import re
from pathlib import Path

from markdown_it import MarkdownIt

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/**/*.md"))]
SOURCE_PATH = re.compile(r"(?<![\w/.-])(?:apps|tests|templates|static)/[\w./*-]*[\w/*]")


def parsed(page):
    return MarkdownIt().enable("table").render(page.read_text(encoding="utf-8"))


def anchors_of(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"<h\d>(.*?)</h\d>", parsed(page))
    words = (re.sub(r"<.*?>|&\w+;|[^\w -]", "", heading) for heading in headings)
    return {each.lower().replace(" ", "-") for each in words}


def resolves(page, link):
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    return target.exists() and (not anchor or anchor in anchors_of(target))


def test_every_relative_link_leads_to_a_file_and_its_heading():
    links = [
        (page, link)
        for page in PAGES
        for link in re.findall(r'<(?:a href|img src)="([^":]+)"', parsed(page))
    ]
    assert links
    assert [(page.name, link) for page, link in links if not resolves(page, link)] == []


def test_every_source_path_that_the_manual_names_exists():
    paths = [
        (page.name, path)
        for page in PAGES
        for path in SOURCE_PATH.findall(page.read_text(encoding="utf-8"))
    ]
    assert paths
    assert [(name, path) for name, path in paths if not any(ROOT.glob(path))] == []


def test_the_worked_example_quotes_lines_that_are_in_its_files():
    example = (ROOT / "docs/contributors/adding-an-action.md").read_text(encoding="utf-8")
    _, *parts = re.split(r"^`([\w/.]+)`$", example, flags=re.M)
    quoted = [
        (name, line)
        for name, text in zip(parts[::2], parts[1::2], strict=True)
        for diff in re.findall(r"```diff\n(.*?)```", text, re.S)
        for line in re.findall(r"^ (.+)", diff, re.M)
    ]
    assert quoted
    lines = {name: (ROOT / name).read_text(encoding="utf-8").splitlines() for name, _ in quoted}
    assert [(name, line) for name, line in quoted if line not in lines[name]] == []
