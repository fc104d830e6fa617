import httpx


def mirror(visitor, headers=None, **wish):
    return visitor.http.put("/api/identity", json=wish, headers=headers)


def test_the_cookie_gives_a_cleared_browser_its_player_back(person):
    before, after = person(), person()
    setting = mirror(before, nickname="外婆; 🀄.").headers["set-cookie"]
    assert all(each in setting for each in ("HttpOnly", "SameSite=strict", "Max-Age=34560000"))
    cookie = {"Cookie": setting.partition(";")[0]}
    assert mirror(after, cookie, new_here=True).json() == {"secret": before.secret, "nickname": "外婆; 🀄."}
    assert mirror(after, cookie).json()["secret"] == after.secret
    assert mirror(after, {"Cookie": "nanchang=spoilt"}, new_here=True).json()["secret"] == after.secret


def test_another_site_can_neither_act_with_the_cookie_nor_read_it(person, shared_server):
    player = person()
    sent = {"Cookie": mirror(player).headers["set-cookie"].partition(";")[0], "Origin": "http://other.example"}
    with httpx.Client(base_url=shared_server.url, headers=sent, trust_env=False) as other:
        assert (
            other.get("/api/history").status_code
            == other.put("/api/identity", json={"new_here": True}).status_code
            == 400
        )
        preflight = other.options("/api/identity", headers={"Access-Control-Request-Method": "PUT"})
        assert "access-control-allow-origin" not in preflight.headers


def test_over_https_the_cookie_is_bound_to_the_host(person):
    setting = mirror(person(), {"X-Forwarded-Proto": "https"}).headers["set-cookie"]
    assert setting.startswith("__Host-") and "Secure" in setting and "Path=/;" in setting
