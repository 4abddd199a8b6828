"""What users install, used away from the checkout. BAREME is an installed binary; WHEELS holds the wheel."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

PROJECT = Path(__file__).resolve().parents[2]
MARKS = [20, 19.25, 20, 18.25, 18, 19.5, 20, 18.5, 18.5, 6, 18.75, 19]
SCRIPTS = "Scripts" if sys.platform == "win32" else "bin"


@pytest.fixture(scope="module")
def wheel():
    (path,) = Path(os.environ["WHEELS"]).resolve().glob("*.whl")
    return path


@pytest.fixture(scope="module")
def python(tmp_path_factory, wheel):
    folder = tmp_path_factory.mktemp("python é")
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    subprocess.run([folder / SCRIPTS / "python", "-m", "pip", "install", "--quiet", wheel], check=True)
    return folder / SCRIPTS / "python"


@pytest.fixture
def run(tmp_path):
    shutil.copytree(PROJECT / "submissions", tmp_path / "class")

    def run(*command, typed="", status=0, **variables):
        own = {"BAREME_CACHE": str(tmp_path / "cache"), "BAREME_LANG": "en", "PYTHONUTF8": "1", **variables}
        done = subprocess.run(
            command, cwd=tmp_path, env=os.environ | own, input=typed, capture_output=True, encoding="utf-8"
        )
        assert done.returncode == status, done.stderr
        return done

    return run


def totals(done):
    return [pupil["total"] for pupil in json.loads(done.stdout)["students"]]


def test_the_binary_marks_the_sample_class(run):
    # On Windows, `py -3` would find the machine's newest Python first.
    binary = Path(os.environ["BAREME"]).resolve()
    assert totals(run(binary, "grade", "class", "--format=json", "--python", sys.executable)) == MARKS


def test_the_wheel_brings_all_that_marking_needs(run, python):
    for command in [python.parent / "bareme"], [python, "-m", "bareme"]:
        assert totals(run(*command, "grade", "class", "--format=json", "--no-install", PATH="")) == MARKS


def test_the_module_keeps_the_exit_status(run, python):
    assert "19.25 / 20" in run(python, "-m", "bareme", "check", "class/104202", status=1).stdout


def test_the_module_imports_nothing_from_the_current_folder(run, python, tmp_path):
    for name in ("csv", "signal", "subprocess"):
        (tmp_path / f"{name}.py").write_text("raise SystemExit(9)")
    assert run(python, "-m", "bareme", "--version").stdout.startswith("bareme ")


def test_the_module_works_from_a_target_folder(run, wheel):
    run(sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target=packages", wheel)
    assert run(sys.executable, "-m", "bareme", "--version", PYTHONPATH="packages").stdout.startswith("bareme ")


def test_check_takes_the_program_last_run(run, python, tmp_path):
    (tmp_path / "essai.py").write_text("def Voisins(G, l, c, i, j): pass")
    shutil.copy(tmp_path / "class/104201/Vie.py", tmp_path)
    shell = "import bareme; bareme.check()\n"
    assert "essai.py" in run(python, "-i", "essai.py", typed=shell).stdout
    assert "Total: 20 / 20" in run(python, "-i", typed=shell).stdout


def test_check_prints_through_python(run, python):
    shell = """import bareme, contextlib, io
with contextlib.redirect_stdout(io.StringIO()) as shown: bareme.check('class/104202/Vie.py', lang='fr')
print(shown.getvalue().upper())
bareme.check('nowhere.py')"""
    done = run(python, "-c", shell)
    assert "TOTAL" in done.stdout and "19,25 / 20" in done.stdout and "nowhere.py" in done.stderr


def test_a_program_may_check_itself(run, python, tmp_path):
    right = (tmp_path / "class/104201/Vie.py").read_bytes()
    (tmp_path / "Vie.py").write_bytes(b"import bareme\nbareme.check()\n" + right)
    assert "Total: 20 / 20" in run(python, "Vie.py", typed="3\n3\n" + "0\n" * 9 + "1\n").stdout
