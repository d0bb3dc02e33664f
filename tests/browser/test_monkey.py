"""A seeded monkey in the real browser. HANPAN_MONKEY_STEPS and HANPAN_MONKEY_SEED vary its run.

It taps, types, reloads, goes Back, rotates, switches language, opens a second tab and drops the network.
It must meet no exception, dead end, lost move or secret on a public screen.
"""

import os
from collections import Counter, deque
from pathlib import Path
from random import Random

from hanpan.site.files import read_folder
from tests.browser.test_offline import Host, visit
from tests.browser.touch import go, paint_plainly, reload, shorten_pauses, stage
from tests.scenes import scenes
from tests.ui.monkey import TEXTS

STEPS = int(os.environ.get("HANPAN_MONKEY_STEPS", "100"))
SEED = os.environ.get("HANPAN_MONKEY_SEED", "1")
STEPS_IN_A_SCENE = 50
LOOK = Path(__file__).with_name("monkey.js").read_text(encoding="utf-8")
KEYS = ["Enter", "Escape", "Backspace", "Tab", "Tab", "Shift+Tab", "ArrowRight", "ArrowUp"]
SIZES = [(1180, 820), (820, 1180), (390, 844), (844, 390)]
MIDDLE_OF = """index => {
    controls[index].scrollIntoView({block: "center"});
    const {x, y, width, height} = controls[index].getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""
SWITCH_LANGUAGE = """() => {
    const button = document.body.appendChild(document.createElement("button"));
    button.dataset.msg = "language";
    button.dataset.arg = document.documentElement.lang === "ko" ? "en" : "ko";
    button.click();
    button.remove();
}"""
NOTE_TAPS = """addEventListener("click", event => {
    if (event.target.closest("[data-msg=take_back]")) window.hasTakenBack = true;
    if (event.target.closest("a:not([href^='#'])")) event.preventDefault(); // it would leave the app
}, true)"""


class Monkey:
    def __init__(self, context, host):
        self.context, self.host, self.rng = context, host, Random(SEED)
        self.page = visit(context, host.url)
        self.scenes = [*scenes("ko").items(), *scenes("en").items()]
        self.rng.shuffle(self.scenes)
        self.saved, self.link, self.seen = {}, None, None
        self.trail, self.tally, self.screens = deque(maxlen=15), Counter(), set()
        self.whims = {
            self.tap: 780, self.type: 60, self.wait: 70, self.back: 15, self.rotate: 15, self.blur: 15,
            self.switch_language: 10, self.open_link: 10, self.change_tab: 10, self.pull_the_plug: 10,
            self.reload: 4,
        }  # fmt: skip

    def run(self):
        for step in range(STEPS):
            if step % STEPS_IN_A_SCENE == 0:
                self.change_scene(step // STEPS_IN_A_SCENE)
            self.look()
            (whim,) = self.rng.choices(list(self.whims), list(self.whims.values()))
            self.trail.append(f"{self.seen['screen']}: {whim.__name__} {whim() or ''}")
            self.tally[whim.__name__] += 1

    def change_scene(self, number):
        for other in self.context.pages:
            if other is not self.page:
                other.close()
        name, scene = self.scenes[number % len(self.scenes)]
        print(f"{number * STEPS_IN_A_SCENE}: {name}", flush=True)
        self.trail.append(name)
        self.rotate()
        stage(self.page, scene)
        self.saved = {}

    def look(self):
        self.seen = self.page.evaluate(LOOK)
        self.link = self.seen.get("link") or self.link
        self.screens.add(self.seen["screen"])
        may_shrink = self.page.evaluate("window.hasTakenBack && delete window.hasTakenBack")
        for slot, actions in self.seen["actions"].items():
            before = self.saved.get(slot, [])
            if actions[: len(before)] != before and not may_shrink:
                self.seen["faults"].append(f"a move of {slot} was lost")
        self.saved = self.seen["actions"]
        assert not self.seen["faults"], "\n".join(self.trail)

    def tap(self):
        """By name first, or 25 cards would crowd out the one button that confirms."""
        controls = self.seen["controls"]
        name = self.rng.choice(sorted({name for name, _is_main in controls}))
        mains = [index for index, (_name, is_main) in enumerate(controls) if is_main]
        named = [index for index, control in enumerate(controls) if control[0] == name]
        index = self.rng.choice(mains if mains and self.rng.random() < 0.5 else named)
        self.page.touchscreen.tap(*self.page.evaluate(MIDDLE_OF, index))
        return controls[index][0]

    def type(self):
        if self.seen["fields"]:
            self.page.evaluate("index => fields[index].select()", self.rng.randrange(self.seen["fields"]))
            self.page.keyboard.insert_text(self.rng.choice(TEXTS))
        for key in self.rng.choices(KEYS, k=3):
            self.page.keyboard.press(key)

    def wait(self):
        self.page.wait_for_timeout(80)

    def back(self):
        """The first entry has no fragment, so the app never skips over it and out of the site."""
        self.page.evaluate("history.state > 0 && history.back()")
        self.page.wait_for_timeout(200)

    def rotate(self):
        self.page.set_viewport_size(dict(zip(("width", "height"), self.rng.choice(SIZES), strict=True)))

    def blur(self):
        self.page.evaluate("dispatchEvent(new Event('blur'))")

    def switch_language(self):
        self.page.evaluate(SWITCH_LANGUAGE)

    def open_link(self):
        go(self.page, self.link or "#/daily")

    def change_tab(self):
        others = [page for page in self.context.pages if page is not self.page]
        fragment = self.page.evaluate("location.hash")
        self.page = others[0] if others else visit(self.context, self.host.url, until="data-ready")
        if not others:
            go(self.page, fragment)
        self.page.bring_to_front()

    def pull_the_plug(self):
        self.host.is_reachable = not self.host.is_reachable

    def reload(self):
        reload(self.page)


def test_monkey(browser, site_dir):
    errors = []
    with (
        Host(read_folder(site_dir)) as host,
        browser.new_context(has_touch=True, reduced_motion="reduce") as context,
    ):
        shorten_pauses(context)
        paint_plainly(context)
        context.add_init_script(NOTE_TAPS)
        context.on("weberror", lambda event: errors.append(str(event.error)))
        context.on("console", lambda line: "Traceback" in line.text and errors.append(line.text))
        context.on("page", lambda page: page.on("filechooser", lambda chooser: chooser.set_files([])))
        monkey = Monkey(context, host)
        try:
            monkey.run()
        finally:
            print(dict(monkey.tally), f"on {len(monkey.screens)} screens", *errors, sep="\n")
    assert not errors
