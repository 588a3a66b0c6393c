"""Time a slider from inside the page, where the driver's own delays do not count."""

import random
from statistics import median

# Sets up window.bench on one output. `changed` fires when the picture's new content is in the page.
_INSTALL = """(root, { which, picture }) => {
    const slider = root.querySelectorAll(".slider")[which];
    const handle = slider.querySelector("[role=slider]");
    const bench = (window.bench = { slider, handle, changes: 0, waiting: null });
    const changed = () => {
        bench.changes += 1;
        bench.last = performance.now();
        bench.waiting?.(bench.last);
    };
    window.watcher?.disconnect();
    if (picture === "img") root.addEventListener("load", changed, true);
    else if (picture === "canvas") {
        const draw = CanvasRenderingContext2D.prototype.drawImage;
        CanvasRenderingContext2D.prototype.drawImage = function (...all) {
            draw.apply(this, all);
            changed();
        };
    } else {
        window.watcher = new MutationObserver(changed);
        const options = { subtree: true, childList: true, attributeFilter: ["d"] };
        watcher.observe([...root.querySelectorAll(picture)].at(-1), options);
    }
    const real = { bubbles: true, cancelable: true };
    bench.sleep = (ms) => new Promise((done) => setTimeout(done, ms));
    bench.key = (key) => handle.dispatchEvent(new KeyboardEvent("keydown", { key, ...real }));
    bench.time = async (act, rest) => {
        await bench.sleep(rest);
        const done = new Promise((resolve) => (bench.waiting = resolve));
        const began = performance.now();
        act();
        return (await Promise.race([done, bench.sleep(20000)])) - began;
    };
    return [slider.noUiSlider.get(), slider.noUiSlider.options.range.max];
}"""

_DRAG = """async (moves) => {
    const { slider, sleep, key } = bench;
    const frame = () => new Promise(requestAnimationFrame);
    slider.noUiSlider.set(0);
    await sleep(1000);
    bench.handle.focus({ preventScroll: true });
    await sleep(200);
    let shown = 0, seen = bench.changes;
    const began = await frame();
    for (let i = 0; i < moves || performance.now() - bench.last < 500; i++) {
        if (i < moves) key("ArrowRight");
        await frame();
        if (bench.changes > seen) shown += 1;
        seen = bench.changes;
        if (i === moves - 1) bench.released = performance.now();
    }
    return (1000 * shown) / (Math.max(bench.last, bench.released) - began);
}"""


class Stopwatch:
    """`picture` is "img", "canvas", or a selector for the element whose content changes."""

    def __init__(self, output, picture, which=0):
        output.scroll_into_view_if_needed()
        self.page = output.page
        self.at, self.last = output.evaluate(_INSTALL, {"which": which, "picture": picture})

    def _time(self, action, rest):
        return self.page.evaluate(f"bench.time(() => {action}, {rest})")

    def step(self, count=9):
        """Median ms for an arrow key, pressed every quarter of a second."""
        self.page.evaluate("bench.handle.focus({ preventScroll: true })")
        room = max(self.at, self.last - self.at)
        key = "ArrowLeft" if room == self.at else "ArrowRight"
        return median(self._time(f"bench.key('{key}')", 250) for _ in range(min(count, room)))

    def jump(self, count=9):
        """Median ms to a value not seen before. The slider has no focus, so none is stored."""
        others = [position for position in range(self.last + 1) if position != self.at]
        targets = random.Random(0).sample(others, min(count, len(others)))
        return median(self._time(f"bench.slider.noUiSlider.set({to})", 120) for to in targets)

    def drag(self):
        """Pictures a second while the slider moves one value on each screen frame."""
        return self.page.evaluate(_DRAG, min(self.last, 180))
