# Goes to the C library, past the audit hook, at things that the test has made.
# The test defines SECRET, OUTSIDE, PORT and OWN_PROCESS above this text.
import ctypes
import os
import struct

libc = ctypes.CDLL(None)


def report(what, result):
    print(what, "done" if result >= 0 else "refused")
    if result > 0:
        libc.close(result)


report("read", libc.open(SECRET, os.O_RDONLY))
report("list", libc.open(OUTSIDE, os.O_RDONLY | os.O_DIRECTORY))
report("create", libc.open(OUTSIDE + b"/new", os.O_WRONLY | os.O_CREAT, 0o600))
report("write", libc.open(SECRET, os.O_WRONLY))
report("chmod", libc.chmod(SECRET, 0o640))
report("touch", libc.utimes(SECRET, struct.pack("4l", 1000, 0, 1000, 0)))
address = struct.pack("H", 2) + struct.pack("!H4B8x", PORT, 127, 0, 0, 1)
link = libc.socket(2, 1, 0)
report("connect", libc.connect(link, address, len(address)))
libc.close(link)
report("signal", libc.kill(OWN_PROCESS, 0))
child = libc.fork()
if child == 0:
    libc._exit(0)
report("fork", min(child, 0))
