"""The rules reference, as a page fetches it."""

import re
from dataclasses import fields
from typing import get_args
from xml.etree import ElementTree

import pytest

from shieldwall.rules.model.options import Options
from shieldwall.server.protocol.wire_rows import Rule
from tests.server.room import Room

HEADINGS = ("h2", "h3")
MARK = "Ruling."


@pytest.fixture(scope="module")
def reply(tmp_path_factory):
    with Room(tmp_path_factory.mktemp("data")) as room:
        return room.request("/rules")


@pytest.fixture(scope="module")
def page(reply):
    return ElementTree.fromstring(f"<article>{reply.text}</article>")


@pytest.fixture(scope="module")
def sections(page):
    """By anchor, all that lies between a heading and the next."""
    found, blocks = {}, []
    for block in page:
        if block.tag in HEADINGS:
            blocks = found[block.get("id")] = []
        else:
            blocks.append(block)
    return found


def text(element):
    return "".join(element.itertext()).strip()


def anchors(page):
    return [block.get("id") for block in page if block.tag in HEADINGS]


def code_in(blocks):
    return [code.text for block in blocks for code in block.iter("code")]


def test_the_page_needs_no_key_and_credits_the_articles(reply, page):
    assert (reply.status, reply.headers.get_content_type()) == (200, "text/html")
    assert page[0].tag == "h1"
    for credit in ("Alexis Smolensk", "Unarmed Combat", "Stun Lock", "Douglas Cole", "Unarmed Lethal Combat"):
        assert credit in text(page.find("table"))


@pytest.mark.parametrize("rule", get_args(Rule))
def test_a_line_of_a_preview_or_the_log_opens_one_section_with_something_in_it(page, sections, rule):
    assert anchors(page).count(rule) == 1
    assert sections[rule]


def test_every_link_leads_to_one_heading_of_the_page(page):
    addresses = {link.get("href") for link in page.iter("a")}
    assert addresses
    assert addresses <= {f"#{anchor}" for anchor in anchors(page)}
    assert len(set(anchors(page))) == len(anchors(page))


@pytest.mark.parametrize("option", fields(Options), ids=lambda option: option.name)
def test_the_list_of_options_leads_to_each_with_its_values_and_the_default_first(sections, option):
    (row,) = (row for block in sections["options"] for row in block.iter("tr") if option.name in code_in([row]))
    named = code_in(sections[row.find(".//a").get("href").removeprefix("#")])
    values = [word for word in named[named.index(option.name) :] if word in get_args(option.type)]
    assert set(values) == set(get_args(option.type))
    assert values[:1] == [option.default] or option.name in ("control", "shield_lock")  # These are figures.


def test_rulings_are_marked_and_the_articles_rules_are_not(page):
    blocks = [block for block in page.iter() if block.tag in ("p", "li")]
    rulings = [block for block in blocks if text(block).startswith(MARK)]
    assert 0 < len(rulings) < len(blocks)
    assert page.findall(".//*[@class='ruling']") == rulings
    assert {block.tag for block in rulings} == {"p", "li"}


def test_no_ruling_hides_inside_other_text(sections):
    """What comes before the first section explains the mark, and so may name it."""
    for anchor, blocks in sections.items():
        said = sum(len(re.findall(r"\bruling\b", text(block), re.IGNORECASE)) for block in blocks)
        marked = sum(one.get("class") == "ruling" for block in blocks for one in block.iter())
        assert said == marked, anchor


def test_the_control_figures_are_called_ours_wherever_the_book_is_named(page):
    (mention,) = (block for block in page if "Dungeon Grappling" in " ".join(text(block).split()))
    assert mention.get("class") == "ruling"
    assert "our own defaults" in " ".join(text(mention).split())


def test_no_markdown_is_left_showing(page):
    assert re.findall(r".*(?:\*\*|\]\(|\||`).*", text(page)) == []
