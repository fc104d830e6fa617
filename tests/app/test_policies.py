"""What would be open to abuse, or fail on a phone, if a request forgot its policy."""

from nanchang.app.call import all_requests

REQUESTS = all_requests().values()


def test_the_password_is_asked_for_opening_things_and_nothing_else():
    behind = {(each.method, each.path) for each in REQUESTS if each.policy.password}
    assert behind == {("POST", "/tables"), ("POST", "/pads"), ("POST", "/circles")}


def test_a_circle_is_asked_of_the_host_alone_and_changed_within_a_quota():
    circles = [each for each in REQUESTS if each.handler.__module__.startswith("nanchang.app.circle.")]
    assert circles and all(each.policy.host_only for each in circles)
    assert all(each.policy.quota for each in circles if each.method != "GET")


def test_no_address_can_fill_a_slow_lane():
    slow = [each for each in REQUESTS if each.policy.lane]
    assert slow and all(each.policy.quota for each in slow)
