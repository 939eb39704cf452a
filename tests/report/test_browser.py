import shutil

import pytest

from tests.conftest import need

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture(scope="module")
def browser(real_run):
    # After the runs, since Playwright keeps an event loop going in this thread.
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        need(False, "playwright is not installed")
    chromium = shutil.which("chromium") or shutil.which("google-chrome")
    need(chromium, "neither chromium nor google-chrome is on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def page(browser, summary):
    """Whatever a test does on it, the page logs nothing and asks for nothing but itself."""
    page, heard = browser.new_page(), []
    page.set_default_timeout(120_000)
    for event in ("console", "pageerror", "dialog"):
        page.on(event, lambda happening: heard.append(str(happening)))
    page.on("request", lambda request: heard.append(request.url))
    page.goto(summary.page.as_uri())
    yield page
    page.close()
    assert heard == [summary.page.as_uri()]


def shown_cases(page):
    return page.locator(".case:visible summary b").all_inner_texts()


def test_from_a_cell_to_a_failing_case(page):
    page.fill("#find-case", "matches nothing")
    page.click("#matrix button.failed")
    evidence = page.inner_text(":popover-open")
    assert all(fact in evidence for fact in ("team-find", "today", "recorded", "4/7"))
    page.get_by_role("link", name="See 3 failing cases").and_(page.locator("[popover] a")).click()
    assert not page.locator(":popover-open").count()
    assert shown_cases(page)[1:] == ["s4", "s5"]
    case = page.locator(".case[open]:visible")
    assert 0 < case.bounding_box()["y"] < page.viewport_size["height"]
    assert "14 days" in case.inner_text()


def test_by_keyboard_alone(page):
    page.focus("#matrix button.failed")
    for key in ("Tab", "Enter", "Tab", "Enter"):
        page.keyboard.press(key)
    assert shown_cases(page) == ["a8", "a5", "a6", "a7"]
    assert page.inner_text(":focus b") == "a8"
    assert page.locator(".case[open]:visible pre").count() == 3  # the input and both outputs


def test_search_and_following_arrows(page):
    page.fill("#find-case", "PELICAN ask")
    assert shown_cases(page) == ["s5"]
    page.focus('[data-node="0"]')
    assert page.locator(".node.lit .name").all_text_contents() == ["answer", "search"]


def test_hostile_text_stays_text(page):
    assert not page.locator("#injected, img").count()
    page.fill("#find-case", "onerror")
    page.click(".case:visible > summary")
    text = page.inner_text(".case:visible .columns pre")
    assert "</script><img src=x onerror=alert(1)>" in text
    assert "\\x1b[2J" in text


def test_a_phone_in_the_dark(page):
    light = page.evaluate("getComputedStyle(document.body).backgroundColor")
    page.set_viewport_size({"width": 360, "height": 740})
    page.emulate_media(color_scheme="dark")
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") != light
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert page.locator("#matrix button i").all_inner_texts() == ["✕", "▲", "◐", "◇", "○"]
