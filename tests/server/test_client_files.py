import mimetypes

import httpx
import pytest

from nanchang.built_client import CLIENT
from nanchang.server.client_files import ClientFiles

FOREVER = "max-age=31536000, immutable"


@pytest.mark.parametrize(
    ("pattern", "media_type", "caching", "encoding"),
    [
        ("shared/index-*.js", "text/javascript", FOREVER, "gzip"),
        ("shared/index-*.css", "text/css", FOREVER, "gzip"),
        ("shared/engine/wasm-*.bin", "application/octet-stream", FOREVER, None),
        ("shared/title.woff2", "font/woff2", "max-age=86400", None),
        ("host/service-worker.js", "text/javascript", "no-cache", "gzip"),
    ],
)
def test_each_kind_of_file_is_typed_cached_and_packed(shared_server, pattern, media_type, caching, encoding):
    path = min(CLIENT.glob(pattern))
    address = "/".join([shared_server.url, *path.relative_to(CLIENT).parts[1:]])
    answer = httpx.get(address, trust_env=False)
    assert answer.content == path.read_bytes()
    assert answer.headers["content-type"].split(";")[0] == media_type
    assert (answer.headers["cache-control"], answer.headers.get("content-encoding")) == (caching, encoding)
    assert httpx.get(address, headers={"If-None-Match": answer.headers["etag"]}, trust_env=False).status_code == 304


@pytest.mark.parametrize("path", ["engine", "engine/gone.bin", "..%2Ftemplate.html", "%00", "x" * 300])
def test_what_is_not_a_file_of_the_client_is_not_found(shared_server, path):
    answer = httpx.get(f"{shared_server.url}/{path}", trust_env=False)
    assert answer.status_code == 404 and "{{" not in answer.text


def test_the_systems_wrong_media_types_are_overruled():
    mimetypes.add_type("text/plain", ".js")
    ClientFiles()
    assert mimetypes.guess_type("index.js")[0] == "text/javascript"
