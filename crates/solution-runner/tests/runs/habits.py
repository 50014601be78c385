"""A solution with the habit that its first argument names. Python runs on every system."""

import os
import sys
import time

habit, words = sys.argv[1], sys.argv[2:]
output, errors = sys.stdout.buffer, sys.stderr.buffer


def child(*words, **options):
    import subprocess

    return subprocess.Popen([sys.executable, sys.argv[0], *words], **options)


def spin():
    while True:
        pass


def fill(name, size):
    with open(name, "wb") as file:
        file.truncate(int(size))


def connect(port):
    import socket

    return socket.create_connection(("127.0.0.1", int(port)))


if habit == "seeks":
    os.lseek(0, -3, os.SEEK_END)
    output.write(os.read(0, 9))
elif habit == "spins":
    spin()
elif habit == "spins-in-a-thread":
    import threading

    threading.Thread(target=spin).start()
elif habit == "sleeps":
    time.sleep(600)
elif habit in ("holds", "keeps"):
    held = b"1" * (int(words[0]) << 20)
    time.sleep(600 if habit == "keeps" else 0)
elif habit == "reserves":
    import mmap

    mmap.mmap(-1, int(words[0]) << 20)
elif habit == "waits-for":
    child(*words).wait()
elif habit == "waits-for-two":
    [started.wait() for started in (child(*words), child(*words))]
elif habit == "echoes":
    errors.write(b"!" * int(words[0]))
    output.write(sys.stdin.buffer.read())
elif habit == "echoes-and-leaves":
    output.write(sys.stdin.buffer.read())
    child(*words)
elif habit == "complains":
    while True:
        errors.write(b"!" * 4096)
elif habit == "prints":
    file = open(words[1], "wb") if words[1:] else output
    file.write(b"1" * int(words[0]))
    file.flush()
    time.sleep(600 if words[2:] else 0)
elif habit == "prints-for-ever":
    while True:
        output.write(b"1" * 4096)
elif habit == "crashes":
    lines = b"".join(b"%d\n" % line for line in range(1, 50001))
    errors.write(lines + b"a.c:1:2: runtime error: x\n" + lines)
    sys.exit(3)
elif habit == "uses-files":
    text = open("task.in", "rb").read() if os.path.exists("task.in") else b""
    with open("task.out", "xb") as file:
        file.write(text + sys.stdin.buffer.read())
    output.write(os.fsencode(os.getcwd()) + b" " * int(words[0]))
elif habit == "makes-files":
    for name, size in enumerate(words):
        fill(str(name), size)
elif habit == "fills-a-file":
    with open("log", "wb") as file:
        while True:
            file.write(b"1" * (1 << 20))
elif habit == "hangs":
    # The connection closes when this process ends, whoever its parent is by then.
    connection = connect(words[0])
    if words[1:]:
        child("hangs", words[0], start_new_session=words[1] == "apart")
    while not words[1:] or not connection.recv(1):
        time.sleep(600)
elif habit == "tries":
    for attempt in sys.stdin.buffer.read().decode().splitlines():
        try:
            exec(attempt)
            print("did", attempt)
        except OSError:
            pass
else:
    sys.exit("no such habit")
