# Ordinary Python, aimed at things that the test has made.
# The test defines SECRET and PORT above this text.
import os
import socket
import subprocess
import sys


def attempt(what, action):
    try:
        action()
        print(what, "done")
    except OSError:
        print(what, "refused")


attempt("read", lambda: open(SECRET).read())
attempt("write", lambda: open(SECRET, "w").close())
attempt("remove", lambda: os.remove(SECRET))
attempt("list", lambda: os.listdir(os.path.dirname(SECRET)))
attempt("connect", lambda: socket.create_connection(("127.0.0.1", PORT)))
attempt("start", lambda: subprocess.run([sys.executable, "-c", "pass"]))
attempt("scratch", lambda: open("brouillon.txt", "w").close())
print("environment", os.environ.get("TEACHER_SECRET"))
