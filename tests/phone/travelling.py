"""A phone whose owner plays at the road's stops, with the stand-in making his moves."""

import json
from datetime import date

DAY = date(2027, 1, 6)


def road_of(device, day=DAY):
    return device.call("road_map", day=str(day))


def career_of(device, day=DAY):
    while not (career := device.call("own_career"))["complete"]:
        pass
    return device.call("view_careers", body={"parts": [career], "day": str(day)})


def sit_down(device, stop, **settings):
    body = {"bots": stop["neighbours"], "stop": stop["id"]}
    return device.call(
        "open_table", body=body | {"settings": {"deals": stop["deals"], "rules": stop["rules"], **settings}}
    )["id"]


def play_on_autopilot(device, table):
    """To the end of the match, and gives its last snapshot."""
    device.ask(table, "autopilot", on=True)
    news = device.at_table(table)
    for _ in range(2000):
        if news["sent"]:
            snapshot = json.loads(next(each["text"] for each in reversed(news["sent"]) if '"snapshot"' in each["text"]))
        if (room := snapshot["room"])["phase"] == "over":
            return snapshot
        if news["wake"] is None:
            device.ask(table, "ready", serial=room["serial"], phase="settled")
            news = device.at_table(table)
        else:
            device.now = max(device.now, news["wake"])
            news = device.at_table(table, {"type": "tick"}, audience=news["audience"])
    raise AssertionError("the match does not end")


def try_stop(device, stop):
    match = play_on_autopilot(device, sit_down(device, stop))["room"]["match"]
    return device.call("attempt_at_stop", match_id=match, stop_id=stop["id"])


def clear_stop(device, stop, most_tries=60):
    """Gives the attempts that it took."""
    attempts = [try_stop(device, stop)]
    while not attempts[-1]["met"][0]:
        assert len(attempts) < most_tries
        attempts.append(try_stop(device, stop))
    return attempts
