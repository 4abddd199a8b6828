"""Runs in the guest: starts bareme as PowerShell 5.1 and Explorer do, and prints what came of it."""

import json
import subprocess
import sys

BAREME = sys.argv[1]


def listed(arguments):
    """`arguments` reaches bareme as it is written."""
    done = subprocess.run(f'"{BAREME}" grade {arguments} --exam Double --list', capture_output=True, encoding="utf-8")
    return done.stdout + done.stderr


def waits_in_its_own_console(*arguments):
    process = subprocess.Popen([BAREME, *arguments], creationflags=subprocess.CREATE_NEW_CONSOLE)
    try:
        process.wait(15)
    except subprocess.TimeoutExpired:
        process.kill()
        return True
    return False


seen = {
    "quoted": listed(r'".\Copies ordinaires\"'),
    "wildcard": listed("*ORDINAIRES.zip"),
    "error_waits": waits_in_its_own_console("grade", "nowhere"),
    "success_waits": waits_in_its_own_console("life", "glider"),
}
print(json.dumps(seen))
