"""A page in Chromium, worked as a person works it: by pointing at hexes and pressing buttons."""

import gzip
import json
import math
import re
from base64 import b64decode

from playwright.sync_api import expect

from tests.aliases import alias_of, with_true_ids

# A LAN page is not a secure context, as 127.0.0.1 is, and lacks some of the browser's functions.
HOST = "table.test"
ARGUMENTS = [f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"]
DEVICES = {
    "gm": {"viewport": {"width": 1440, "height": 860}},
    "table": {"viewport": {"width": 1920, "height": 1080}},
    "player": {
        "viewport": {"width": 390, "height": 844},
        "device_scale_factor": 2,
        "is_mobile": True,
        "has_touch": True,
    },
}
# What a player's device is changed by.
LAPTOP = {"viewport": {"width": 1280, "height": 720}, "device_scale_factor": 1, "is_mobile": False, "has_touch": False}
_DOUBLE_TAP_PX, _DOUBLE_TAP_MS = 40, 500
# The buttons that the game master's rail has only in play, and only while he sets up.
_IN_PLAY = ("Point", "Area", "Dice", "Timeline", "Rules")
_IN_SETTING_UP = ("Place", "Add", "Formation", "Ground", "Walls", "Fog", "Playtest")
_BEAT = re.compile(r"43\d+\[[\d.]+\]")
_ZIPPED = re.compile(r'(?<=^42\["snapshot",)"(.*)"')
DROP = """([name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    for (const kind of ["dragover", "drop"])
        document.querySelector("canvas").dispatchEvent(new DragEvent(kind, { dataTransfer, bubbles: true }));
}"""


def _unzipped(frame):
    """So that a test which looks for a secret can find it in a phone's snapshot."""
    return _ZIPPED.sub(lambda found: gzip.decompress(b64decode(found[1])).decode(), frame)


class Screen:
    def __init__(self, browser, server, role, script=None, **device):
        self.role, self.server = role, server
        self.device = {"color_scheme": "dark"} | DEVICES[role] | device
        self.context = browser.new_context(**self.device)
        self.page = page = self.context.new_page()
        self.faults, self.requests, self.received = [], [], []
        self.expected_faults = []
        self._tapped = None
        if script:
            page.add_init_script(script)
        page.on("pageerror", lambda error: self.faults.append(error.stack or str(error)))
        page.on("console", lambda line: line.type in ("error", "warning") and self.faults.append(line.text))
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("websocket", self._listen)
        page.goto(server.link(role, HOST))
        expect(page.locator(".round")).to_be_visible()
        self.preview = page.get_by_role("region", name="Preview")
        self.prompt = page.get_by_role("region", name="Prompt")
        self.log = page.get_by_role("log")
        self.ending = page.get_by_role("region", name="The fight is over")
        self.alert = page.locator(".notices")

    def _listen(self, socket):
        self.socket = socket
        socket.on("framereceived", self._receive)

    def _receive(self, frame):
        if not _BEAT.fullmatch(frame):
            self.received.append(with_true_ids(self.server, _unzipped(frame)))

    def id_of(self, id_):
        """What this page knows a creature by."""
        return id_ if self.role == "gm" else alias_of(self.server, id_)

    def read(self, expression, value=None):
        """Evaluate JavaScript that may use the page's `board` and `value`, once the next frame is drawn.

        The result has true ids.
        """
        result = self.page.evaluate(
            f"""async (value) => {{
                const {{ board }} = await import("/static/{self.role}.js");
                await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
                return {expression};
            }}""",
            value,
        )
        return json.loads(with_true_ids(self.server, json.dumps(result)))

    def token(self, id_):
        return self.read("board.battle.tokens.get(value) ?? null", self.id_of(id_))

    def point(self, *hexes):
        """Where a hex is on the page, or the middle of several."""
        box = self.page.locator("canvas:not(.portrait *)").bounding_box()
        spots = self.read(
            "value.map((hex) => board.camera.toScreen(board.layout.centre(hex)))", [list(h) for h in hexes]
        )
        return tuple(box[axis] + sum(spot[axis] for spot in spots) / len(spots) for axis in "xy")

    def colour_at(self, at, offset=(0, 0)):
        """The canvas's red, green and blue at a hex, a little off its centre if asked."""
        return self.read(
            """await (async () => {
                // Not for ever, since a test may have stopped the board's clock.
                for (let frame = 0; board.gliding && frame < 60; frame++) await new Promise(requestAnimationFrame);
                const centre = board.layout.centre(value.at);
                const [dx, dy] = value.offset;
                const { x, y } = board.camera.toScreen({ x: centre.x + dx, y: centre.y + dy });
                const copy = new OffscreenCanvas(1, 1).getContext("2d");
                copy.drawImage(board.canvas, -Math.round(x * devicePixelRatio), -Math.round(y * devicePixelRatio));
                return [...copy.getImageData(0, 0, 1, 1).data].slice(0, 3);
            })()""",
            {"at": list(at), "offset": list(offset)},
        )

    def hover(self, at):
        self.page.mouse.move(*self.point(at))

    def click(self, *hexes):
        if self.device.get("has_touch"):
            self.page.touchscreen.tap(*self.point(*hexes))
        else:
            self.page.mouse.click(*self.point(*hexes))

    def click_on(self, id_):
        self.click(self.token(id_)["at"])

    def swipe(self, *stages):
        """Fingers go down, move and lift. Each stage has a point on the page for each finger."""
        touch = self.context.new_cdp_session(self.page)
        for kind, points in [("touchStart", stages[0]), *(("touchMove", one) for one in stages[1:]), ("touchEnd", [])]:
            fingers = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    def drag(self, *hexes):
        if self.device.get("has_touch"):
            self.swipe(*([self.point(at)] for at in hexes))
            return
        self.hover(hexes[0])
        self.page.mouse.down()
        for at in hexes[1:]:
            self.page.mouse.move(*self.point(at), steps=4)
        self.page.mouse.up()

    def drop(self, name, content):
        """A file, on the page."""
        self.page.evaluate(DROP, [name, list(content)])

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def _tap(self, button):
        """A second tap on one spot waits, as a person's would, or the page takes it for half of a double tap."""
        box = button.evaluate("(button) => button.getBoundingClientRect().toJSON()")
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        if self._tapped and math.dist(spot, self._tapped) < _DOUBLE_TAP_PX:
            self.page.wait_for_timeout(_DOUBLE_TAP_MS)
        button.tap()
        self._tapped = spot

    def _turn_rail_to(self, name):
        turn = self.button("Done" if name in _IN_PLAY else "Set up")
        self.button(name).or_(turn).first.hover()  # Waits until no dialog is in the way.
        if not self.button(name).count():
            turn.click()

    def open_example(self, name):
        self.press("Battles")
        self.page.get_by_role("navigation", name="Examples").get_by_text(name, exact=True).click()
        expect(self.page.get_by_role("dialog")).to_have_count(0)
        expect(self.page.get_by_role("heading", level=1)).to_have_text(name)

    def press(self, name):
        """A button. If it is one of the rail's, the rail is first turned to the set of tools that has it."""
        if self.role == "gm" and name in (*_IN_PLAY, *_IN_SETTING_UP):
            self._turn_rail_to(name)
        if self.device.get("has_touch"):
            self._tap(self.button(name))
        else:
            self.button(name).click()

    def choose(self, action):
        """From the preview's menu."""
        item = self.preview.locator(".menu button", has=self.page.get_by_text(action, exact=True))
        item.click()
        expect(item).to_have_attribute("aria-pressed", "true")

    def confirm(self):
        self.preview.locator(".primary").click()

    def enter_dice(self, *faces):
        """Answer the next prompt, which must ask for just so many dice."""
        boxes = self.prompt.get_by_role("textbox")
        expect(boxes).to_have_count(len(faces))
        asked = boxes.first.element_handle()
        for place, face in enumerate(faces):
            boxes.nth(place).fill(str(face))
        self.press("Enter")
        if not self.prompt.locator("[aria-invalid=true]").count():
            asked.wait_for_element_state("hidden")

    def join(self, name, creature):
        self.page.get_by_label("Your name").fill(name)
        self.press("Join")
        self.page.get_by_role("button", name=creature).click()
        expect(self.page.get_by_role("banner")).to_contain_text(creature)

    def settle(self):
        """Wait for the animation to end."""
        while self.read("board.animation.playing(performance.now())"):
            pass
