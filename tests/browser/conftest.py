"""Chromium, and a desk to point it at. BAREME is the binary to test."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

PROJECT = Path(__file__).resolve().parents[2]
BAREME = Path(os.environ.get("BAREME", PROJECT / "target/release/bareme")).resolve()
PATIENCE_MS = 60_000


@pytest.fixture(scope="session")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=quiet)


@pytest.fixture
def page(browser, request):
    """Fails its test on a script error, or on a request for anything that is not local. Its parameter is a locale."""
    locale = getattr(request, "param", "en-GB")
    context, faults = browser.new_context(viewport={"width": 1280, "height": 800}, locale=locale), []
    page = context.new_page()
    page.set_default_timeout(PATIENCE_MS)
    local = ("file:", "data:", "blob:", "http://127.0.0.1:")
    page.on("pageerror", faults.append)
    page.on("request", lambda request: request.url.startswith(local) or faults.append(request.url))
    yield page
    context.close()
    assert faults == []


in_french = pytest.mark.parametrize("page", ["fr-FR"], indirect=True)


@pytest.fixture
def hand_ins(tmp_path):
    """The sample class, and a pupil who handed in an empty folder."""
    folder = shutil.copytree(PROJECT / "submissions", tmp_path / "class")
    (folder / "104213").mkdir()
    return folder


@pytest.fixture
def bareme(tmp_path):
    def run(*arguments):
        command = [BAREME, *arguments, "--lang=en"]
        return subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, encoding="utf-8").stdout

    return run


@pytest.fixture
def desk(tmp_path, page):
    """Opens a page of a new desk, by default in English and with its results in `out`. The desk before it is killed."""
    servers = []
    (tmp_path / "user-dirs.dirs").write_text(f'XDG_DOCUMENTS_DIR="{tmp_path / "Documents"}"\n')
    environment = {**os.environ, "XDG_CONFIG_HOME": str(tmp_path)}

    def kill():
        for server in servers:
            server.kill()
            server.wait()

    def start(path="", *options):
        kill()
        command = [BAREME, "desk", "--no-open", *(options or ["--out=out", "--lang=en"])]
        server = subprocess.Popen(command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE, encoding="utf-8")
        servers.append(server)
        page.goto(servers[-1].stdout.readline().strip() + path)

    yield start
    kill()
