import re
from dataclasses import replace

import pytest
from msgspec import structs

from eval_assets.report.page import rendering
from eval_assets.report.page.links import to_case
from tests.browser import launched
from tests.report.making import HOSTILE
from tests.report.quarter import ARABIC, BEGAN, EXACT, LEAKY, WORST

DESKTOP = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}


@pytest.fixture(scope="module")
def browser(real_run, quarter):
    # After the runs, since Playwright keeps an event loop going in this thread.
    with launched() as browser:
        yield browser


@pytest.fixture
def visit(browser):
    """Whatever a test does, a page logs nothing and asks for nothing but reports."""
    pages, heard, asked = [], [], []

    def visit(file, address="", **device):
        page = browser.new_page(**device)
        pages.append(page)
        page.set_default_timeout(60_000)
        for event in ("console", "pageerror", "dialog", "requestfailed"):
            page.on(event, lambda happening: heard.append(str(happening)))
        page.on("request", lambda request: asked.append(request.url))
        page.goto(file.as_uri() + address)
        if device.get("java_script_enabled", True):
            page.wait_for_selector("#case-list.ready", state="attached")
        return page

    yield visit
    for page in pages:
        page.close()
    assert not heard
    assert all(re.fullmatch(r"file://.*\.html(#.*)?", url) for url in asked)


@pytest.fixture
def page(visit, summary):
    return visit(summary.page)


def shown_cases(page):
    return page.locator(".case:visible summary b").all_inner_texts()


def says(page, text):
    """Waits, since the page follows its address a moment later."""
    page.locator("#matches", has_text=text).wait_for()


def in_view(page, selector):
    box = page.locator(selector).first.bounding_box()
    return 0 <= box["y"] < page.viewport_size["height"] - 20


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_from_the_headline_to_the_worst_regression_its_first_day_and_a_trace(
    visit, quarter, device
):
    from playwright.sync_api import expect

    assert (len(quarter.project.components), quarter.failures.total) == (60, 600)
    page = visit(quarter.project.state.reports / "latest.html", **device)
    assert all(in_view(page, part) for part in ("h1", "#proven", "#worst .since"))
    assert f"{WORST}/correctness" in page.inner_text("#worst .subject")
    assert page.inner_text("#worst .since") == f"Failing since {BEGAN}."
    assert "Its cases changed in that run." in page.inner_text("#worst")
    assert page.locator("#worst .dot").count() == 90
    proven = " ".join(page.inner_text("#proven").split())
    assert "0 of 1" in proven
    assert "35 live, 12 replayed, 12 recorded, 5 declared, 1 with no verdict" in proven

    page.click("#worst >> text=Open a failing case")  # the only click
    case = page.locator(".case[open]")
    case.wait_for()
    assert in_view(page, ".case[open]")
    assert "app/refunds.py:41" in case.locator(".trace").inner_text()
    assert 'calls find_order({"id":41})' in case.locator(".trace").inner_text()
    assert "within 14 days of delivery" in case.locator(".context").inner_text()
    assert case.locator(".expected mark").all_inner_texts() == ["14 days"]
    assert case.locator(".earlier mark").all_inner_texts() == ["14"]
    assert case.locator("summary .tag").all_inner_texts() == ["new", "blocks", "✕ failed"]
    assert page.evaluate("document.documentElement.scrollWidth") == device["viewport"]["width"]

    page.go_back()
    assert page.url.endswith("latest.html")
    expect(page.locator("#worst .subject")).to_be_in_viewport(timeout=60_000)


def test_every_run_leads_to_the_others(visit, quarter):
    page = visit(quarter.page)
    page.click("#worst >> text=That run's report")
    page.wait_for_selector(".eval[open]")
    assert page.inner_text(".meta").count(BEGAN) == 1
    page.click("text=All runs")
    assert page.locator("tbody tr").count() == 90
    page.click("tbody a >> nth=0")
    assert page.url == quarter.page.as_uri()
    page.click("text=Previous run >> nth=0")
    assert "2027-01-01" in page.inner_text(".meta")


def test_filters_and_search_count_every_case(visit, quarter):
    page = visit(quarter.page)
    says(page, "Matching: 600.")
    last = quarter.failures.cases[-1]
    page.fill("#find-case", f"{last.attempts[0].output.split()[-1].upper()} ticket")
    says(page, "Matching: 1.")
    assert shown_cases(page) == [last.case_id]
    page.click("#cases .cause:has-text('guarantee')")
    says(page, "Matching: 10.")
    page.click("text=Show all")
    says(page, "Matching: 600.")
    page.select_option("[name=only]", "blocks")
    says(page, "Matching: 149.")
    page.click("#more-cases")
    assert len(shown_cases(page)) == 60
    page.select_option("[name=tier]", "std")
    says(page, "Matching: 0.")
    page.select_option("[name=only]", "")
    says(page, "Matching: 24.")
    page.go_back()
    says(page, "Matching: 10.")


def test_cases_beyond_the_pages_room_are_found_or_owned_up_to(
    visit, quarter, monkeypatch, tmp_path
):
    monkeypatch.setattr(rendering, "MAX_CASE_BYTES", 20_000)
    failures = quarter.failures
    catalogue = structs.replace(failures.catalogue, texts=failures.catalogue.texts[:500])
    cramped = replace(quarter, failures=structs.replace(failures, catalogue=catalogue))
    (file := tmp_path / "page.html").write_text(rendering.render_page(cramped))
    brief, unsearched = failures.cases[499], failures.cases[-1]

    page = visit(file, to_case(brief.binding, brief.case_id))
    assert brief.attempts[0].output in page.inner_text(".case[open]")
    page.click("text=Show all")
    says(page, "Matching: 600.")
    page.fill("#find-case", unsearched.attempts[0].output.split()[-1])
    says(page, "Found 0 so far. The text of 100 more cases had no room")
    assert f"history --failing --run {quarter.run_id[:8]} --search" in page.inner_text("#matches")


def test_a_link_opens_its_case_and_shows_what_is_wrong_however_deep(visit, quarter):
    page = visit(quarter.page, to_case(f"{EXACT}/correctness", "case-07"))
    assert in_view(page, ".case[open]")
    assert page.locator(".case[open] mark.wrong").all_inner_texts() == ["174"]
    assert page.locator(".case[open] mark.wanted").all_inner_texts() == ["14"]
    page.goto(quarter.page.as_uri() + to_case(f"{LEAKY}/correctness", "case-03"))
    says(page, "Matching: 18.")
    assert "Internal** only" in page.inner_text(".case[open] mark.wrong")
    page.goto(quarter.page.as_uri() + to_case(f"{ARABIC}/correctness", "case-03"))
    says(page, "Matching: 15.")
    direction = "text => getComputedStyle(text).direction"
    assert page.locator(".case[open] pre").first.evaluate(direction) == "rtl"
    page.goto(quarter.page.as_uri() + to_case(f"{ARABIC}/correctness", "case-59"))
    says(page, "The case case-59 did not fail in this run.")


def test_the_diagram_keeps_names_in_their_boxes_and_failures_red(visit, quarter):
    page = visit(quarter.page)
    nodes = page.evaluate("""[...document.querySelectorAll(".node")].map((node) => {
        const [box, name] = ["rect", ".name"].map((part) => node.querySelector(part).getBBox());
        const fits = name.x + name.width < box.width && name.y + name.height < box.height;
        const text = (part) => node.querySelector(part).textContent;
        return [text(".name"), [fits, text(".mark"), node.classList[1]]];
    })""")
    assert dict(nodes).keys() == quarter.project.components.keys()
    assert all(fits for _, (fits, _, _) in nodes)
    assert dict(nodes)[WORST] == [True, "✕", "failed"]


def test_without_a_script_the_cases_still_read(visit, summary):
    page = visit(summary.page, java_script_enabled=False)
    assert len(shown_cases(page)) == 7
    assert not page.locator("#filters").is_visible()


def test_from_a_cell_to_a_failing_case(page):
    page.fill("#find-case", "matches nothing")
    page.click("#matrix button.failed")
    evidence = page.inner_text(":popover-open")
    assert all(fact in evidence for fact in ("team-find", "today", "recorded", "4/7"))
    page.get_by_role("link", name="See 3 failing cases").and_(page.locator("[popover] a")).click()
    says(page, "Matching: 3.")
    assert not page.locator(":popover-open").count()
    assert shown_cases(page)[1:] == ["s4", "s5"]
    assert in_view(page, ".case[open]")
    assert page.inner_text(".case[open] .expected pre") == "14 days"
    assert "Within 14 days." in page.inner_text(".case[open] .earlier")


def test_by_keyboard_alone(page):
    page.focus("#matrix button.failed")
    for key in ("Tab", "Enter", "Tab", "Enter"):
        page.keyboard.press(key)
    says(page, "Matching: 4.")
    assert shown_cases(page) == ["a8", "a5", "a6", "a7"]
    assert page.inner_text(":focus b") == "a8"
    assert page.locator(".case[open] .attempt").count() == 2


def test_search_and_following_arrows(page):
    page.fill("#find-case", "PELICAN ask")
    assert shown_cases(page) == ["s5"]
    page.focus('[data-node="0"]')
    assert page.locator(".node.lit .name").all_text_contents() == ["answer", "search"]


@pytest.mark.parametrize("room", [1_000_000, 0], ids=["whole", "brief"])
def test_hostile_text_stays_text(visit, summary, monkeypatch, tmp_path, room):
    monkeypatch.setattr(rendering, "MAX_CASE_BYTES", room)
    (file := tmp_path / "page.html").write_text(rendering.render_page(summary))
    page = visit(file, to_case("search/correctness", HOSTILE))
    assert not page.locator("#injected, img").count()
    text = page.inner_text(".case[open] .columns pre")
    assert "</script><img src=x onerror=alert(1)>" in text
    assert "1b[2J" in text


def test_a_phone_in_the_dark(page):
    light = page.evaluate("getComputedStyle(document.body).backgroundColor")
    page.set_viewport_size({"width": 360, "height": 740})
    page.emulate_media(color_scheme="dark")
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") != light
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert page.locator("#matrix button i").all_inner_texts() == ["✕", "▲", "◐", "◇", "○"]
