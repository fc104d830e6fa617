"""Using a family circle by tapping it."""

from playwright.sync_api import expect

from tests.browser.pad_keeping import button, sheet
from tests.browser.playing import press, press_button, quick_table, remember, shared_link


def found(visit, name="外婆", deals=1, **options):
    """The owner's page, and the invitation."""
    page = visit(script=remember(table=quick_table(deals=deals)), **options)
    press(page.get_by_role("link", name="亲友圈"))
    press_button(page, "建一个圈")
    page.get_by_label("圈名").fill("陈家麻将")
    page.get_by_label("昵称").fill(name)
    press_button(page, "建圈")
    return page, shared_link(page)


def knock(visit, link, name, **options):
    page = visit(link, **options)
    page.get_by_label("昵称").fill(name)
    press_button(page, "进圈")
    return page


def join(visit, link, name, **options):
    page = knock(visit, link, name, **options)
    expect(page.locator(".circle-here")).to_contain_text(name)
    return page


def agree(page, word):
    press(button(sheet(page).last, word))


def points_shown(page):
    rows = page.locator("a.circle-row").evaluate_all(
        "rows => rows.map(row => [row.querySelector('bdi').textContent, row.querySelector('.points').textContent])"
    )
    return {name: int(points.replace("−", "-")) for name, points in rows}


def expect_points(page, points):
    expect(page.locator("a.circle-row .points")).to_have_text(
        [f"{each:+}".replace("-", "−") if each else "0" for each in sorted(points.values(), reverse=True)]
    )
    assert points_shown(page) == points
