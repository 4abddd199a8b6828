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
def page(browser):
    """Fails its test on a script error, or on a request for anything that is not local."""
    page, faults = browser.new_page(viewport={"width": 1280, "height": 800}), []
    page.set_default_timeout(PATIENCE_MS)
    local = ("file:", "data:", "blob:", "http://127.0.0.1:")
    page.on("pageerror", faults.append)
    page.on("request", lambda request: request.url.startswith(local) or faults.append(request.url))
    yield page
    page.close()
    assert faults == []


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
    """Opens a page of a new desk, whose results go to `out`. The desk before it is killed."""
    servers = []

    def kill():
        for server in servers:
            server.kill()
            server.wait()

    def start(path=""):
        kill()
        command = [BAREME, "desk", "--no-open", "--out=out", "--lang=en"]
        servers.append(subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, encoding="utf-8"))
        page.goto(servers[-1].stdout.readline().strip() + path)

    yield start
    kill()
