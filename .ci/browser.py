#!/usr/bin/env python3
"""Clicks through the pages of `judge explain --html` in Chromium.

    .ci/browser.py JUDGE [FOLDER]

It needs `chromium` on PATH. Given a FOLDER, it also saves screenshots there.
"""

import base64
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SAMPLES = Path(__file__).resolve().parent.parent / "tests/inputs/explained"
PROJECTOR, PHONE = (1280, 720), (375, 720)
FLAGS = """--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
    --disable-component-update --disable-sync --hide-scrollbars --remote-debugging-pipe""".split()
IN_SIGHT = "[...document.querySelectorAll('.position')].filter(one => one.checkVisibility())"


class Browser:
    """One tab, driven by the DevTools protocol: JSON messages on pipes 3 and 4, each ended by a zero."""

    def __init__(self, profile):
        chromium = shutil.which("chromium") or sys.exit("chromium is not on PATH")
        flags = FLAGS + [f"--user-data-dir={profile}"] + ["--no-sandbox"] * (os.geteuid() == 0)
        (its_input, commands), (self.replies, its_output) = os.pipe(), os.pipe()

        def connect():
            os.dup2(its_input, 3)
            os.dup2(its_output, 4)
            os.set_inheritable(3, True)

        self.process = subprocess.Popen([chromium, *flags], preexec_fn=connect, close_fds=False, stderr=subprocess.DEVNULL)
        os.close(its_input)
        os.close(its_output)
        self.commands, self.unread, self.session = open(commands, "wb"), b"", {}
        tab = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", **tab, flatten=True)

    def call(self, method, **params):
        self.commands.write(json.dumps({"id": 1, "method": method, "params": params, **self.session}).encode() + b"\0")
        self.commands.flush()
        while True:
            while b"\0" not in self.unread:
                self.unread += os.read(self.replies, 1 << 20) or sys.exit("chromium has stopped")
            message, self.unread = self.unread.split(b"\0", 1)
            if "id" in (reply := json.loads(message)):
                assert "error" not in reply, reply
                return reply["result"]

    def value(self, script):
        reply = self.call("Runtime.evaluate", expression=script, returnByValue=True)
        assert "exceptionDetails" not in reply, reply
        return reply["result"].get("value")

    def wait_for(self, script):
        deadline = time.monotonic() + 120
        while not self.value(script):
            assert time.monotonic() < deadline, script
            time.sleep(0.02)

    def open(self, page, size):
        self.call("Emulation.setDeviceMetricsOverride", width=size[0], height=size[1], deviceScaleFactor=1, mobile=False)
        self.call("Page.navigate", url=page.as_uri())
        self.wait_for(f"location.href == '{page.as_uri()}' && document.readyState == 'complete'")

    def find(self, selector):
        return f"{IN_SIGHT}[0].querySelector({selector!r})"

    def heading(self):
        """That of the position in sight. There must be just one, and no wider than the window."""
        assert self.value(f"{IN_SIGHT}.length") == 1
        assert self.value("document.documentElement.scrollWidth <= innerWidth")
        return self.value(self.find("h2") + ".textContent")

    def click(self, selector):
        """Clicks on a link with the mouse, and gives the heading that it leads to."""
        link = self.find(selector)
        target, box = self.value(f"{link}.scrollIntoView({{block: 'center'}}), [{link}.hash, {link}.getClientRects()[0].toJSON()]")
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        for event in "mousePressed", "mouseReleased":
            self.call("Input.dispatchMouseEvent", type=event, x=x, y=y, button="left", clickCount=1)
        self.wait_for(f"location.hash == '{target}'")
        return self.heading()

    def click_to_the_end(self, selector):
        while self.value(self.find(selector) + " != null"):
            self.click(selector)
        return self.heading()

    def press(self, *keys):
        for key in keys:
            code = {"Tab": 9, "Enter": 13}[key]
            for event in "keyDown", "keyUp":
                self.call("Input.dispatchKeyEvent", type=event, key=key, windowsVirtualKeyCode=code, text=chr(code))

    def screenshot(self, name):
        if len(sys.argv) > 2:
            picture = self.call("Page.captureScreenshot")["data"]
            Path(sys.argv[2], f"{name}.png").write_bytes(base64.b64decode(picture))

    def close(self):
        self.commands.close()
        self.process.wait(60)


def judge(*arguments):
    return subprocess.run([sys.argv[1], *arguments], check=True, stdout=subprocess.PIPE, text=True).stdout


def check(browser, folder):
    def page(problem, source):
        path = folder / f"{source.stem}.html"
        judge("explain", problem, source, "--html", path)
        return path

    large_maze, large_game = folder / "large-maze.in", folder / "large-game.in"
    large_maze.write_text(judge("gen", "maze", "--seed=1", "--rows=30", "--columns=29", "--kinds=5", "--health=5"))
    large_game.write_text(judge("gen", "gems", "--seed=1", "--cases=1", "--bags=21", "--colours=8", "--melt=12"))
    lead = int(judge("solve", "gems", large_game))
    result = f"{'Alice' if lead > 0 else 'Bob'} wins by {abs(lead)}" if lead else "a draw"
    maze, gems = page("maze", SAMPLES / "maze-sample-4.in"), page("gems", SAMPLES / "gems-sample.in")
    large_maze, large_game = page("maze", large_maze), page("gems", large_game)
    harmless, harmful = ".outcomes a[href]", ".outcomes a[href]:last-child"

    for size in PROJECTOR, PHONE:
        browser.open(maze, size)
        assert browser.heading() == "Step 0: onto B"
        browser.screenshot(f"maze-{size[0]}")
        assert browser.click_to_the_end(harmful) == "Dead"
        assert browser.click("a[rel=prev]") == "Step 4: onto A"
        assert browser.click_to_the_end(harmless) == "Out"

        browser.open(gems, size)
        assert browser.click(".bags li:nth-child(3) a") == "Bob to move"
        browser.screenshot(f"gems-{size[0]}")
        assert browser.click("a[rel=prev]") == "Alice to move"
        assert browser.click_to_the_end(".best a[href]") == "Game over: Alice wins by 3"

        browser.open(large_maze, size)
        browser.click(harmful)
        browser.screenshot(f"large-maze-{size[0]}")
        assert browser.click_to_the_end(harmless) in ("Out", "No way out", "Dead")

        browser.open(large_game, size)
        browser.click(".outcomes a")
        browser.screenshot(f"large-game-{size[0]}")
        assert browser.click_to_the_end(".bags a[href]") == f"Game over: {result}"

    # After a link is followed, Tab goes to the first link of the new position.
    browser.open(maze, PROJECTOR)
    for heading in "Step 1: onto C", "Step 2: to the exit", "Out":
        browser.press("Tab", "Enter")
        browser.wait_for(f"{browser.find('h2')}.textContent == '{heading}'")

    browser.call("Emulation.setEmulatedMedia", media="print")
    assert browser.value(f"{IN_SIGHT}.length") == browser.value("document.querySelectorAll('.position').length") > 1


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        chromium = Browser(Path(scratch, "profile"))
        try:
            check(chromium, Path(scratch))
        finally:
            chromium.close()
    print("The pages work in Chromium.")
