"""The links of the page and of the interactive docs."""

import re
from urllib.parse import urljoin

import pytest


@pytest.mark.parametrize("page", ["/", "/docs", "/docs/"])
def test_links_and_servers_follow_a_path_prefix(client, page):
    def text(path):
        with client.get(path, base_url="http://localhost/a/b") as response:
            assert response.status_code == 200
            return response.text

    links = re.findall(r'(?:href|src)="([^#"]+)"', text(page))
    assert len(links) >= 4
    for link in (urljoin(f"/a/b{page}", link) for link in links):
        assert link.startswith("/a/b/")
        assert text(link.removeprefix("/a/b"))
    assert "\nservers:\n- {url: /a/b}\n" in text("/openapi.yaml")
