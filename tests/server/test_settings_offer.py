"""A host compares pasted settings for a browser that has no engine."""

from tests.phone.device import Device
from tests.samples.records import PROGRESS


def test_a_host_offers_what_a_phone_would_and_limits_the_rule_sets(person):
    own = {"rule_sets": [{"name": "家里", "rules": {}}]}
    # Far more values than other requests may have.
    practice = PROGRESS | {
        "daily": {f"{year}-01-01": next(iter(PROGRESS["daily"].values())) for year in range(2000, 3000)}
    }
    theirs = {"rule_sets": [{"name": "家里", "rules": {"players": 3}}], "bots": "nobody", "practice": practice}
    http = person().http
    offer = http.post("/api/settings-offer", json={"own": own, "theirs": theirs}).json()
    assert offer == Device().call("compare_settings", body={"own": own, "theirs": theirs})
    assert (offer["new_rule_sets"][0]["name"], offer["damaged"], len(offer["settings"]["practice"]["daily"])) == (
        "家里 2",
        1,
        1000,
    )
    refused = http.post("/api/settings-offer", json={"own": {}, "theirs": {"rule_sets": [{}] * 501}})
    assert refused.json()["error"][1] == "too many rule sets: 500 at most"
    assert http.post("/api/settings-offer", json={"own": []}).is_client_error
