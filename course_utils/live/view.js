// The view of an explorer, in a notebook and on the web. It shows frames that Python drew.
//
// inputs: one {get(), set(position), watch(callback)} for each control.
// source: ask(positions, withLayers) promises a frame; trouble() says why one is late.

const MOST_STORED = 8e6; // characters of SVG
const REACH = 20; // neighbours fetched on each side of a slider
const MOST_AHEAD = 4; // of them on their way at once
const PATIENCE_MS = 400;
const GIVE_UP_MS = 10000;
const PLAY_MS = 300;
const SLIDER_KEYS = /^(Arrow|Page|Home$|End$)/;
const TURNING_KEYS = ["PageDown", "PageUp", " "];

function add(parent, tag, attributes = {}, text = "") {
  const element = parent.appendChild(document.createElement(tag));
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return element;
}

const uniqueName = () => `ftf${Math.random().toString(36).slice(2)}`;

const sceneOf = (spec, positions) =>
  ["layers", ...positions.filter((_, i) => spec.controls[i].scene)].join("-");

class Store {
  frames = new Map();
  size = 0;
  get(positions) {
    return this.frames.get(String(positions));
  }
  put(positions, frame) {
    if (this.get(positions)) return;
    this.frames.set(String(positions), frame);
    this.size += frame.svg.length;
    for (const [key, oldest] of this.frames) {
      if (this.size <= MOST_STORED || oldest === frame) break;
      this.frames.delete(key);
      this.size -= oldest.svg.length;
    }
  }
}

class Display {
  scenes = new Map();
  ids = `${uniqueName()}-`;
  constructor(el, spec) {
    this.el = el;
    this.picture = add(el, "div", { class: "ftf-picture", role: "img", "aria-label": spec.alt });
    this.picture.style.setProperty("--ratio", spec.ratio);
    this.moving = add(this.picture, "div", { class: "ftf-moving", "aria-hidden": true });
    this.status = add(el, "div", { class: "ftf-status", role: "status" });
    this.readout = add(el, "div", { class: "ftf-readout" });
    this.formula = add(this.readout, "div", { class: "ftf-formula" });
    this.sentence = add(this.readout, "div", { class: "ftf-sentence" });
    this.spoken = add(el, "div", { class: "ftf-spoken", "aria-live": "polite" });
  }
  // Fixed layers are images, which a browser paints once. They are decoded before use: no flicker.
  async learn(scene, layers) {
    const images = layers.map((svg, i) => {
      const image = new Image();
      Object.assign(image, { alt: "", className: i ? "ftf-above" : "ftf-below" });
      image.src = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`;
      return image;
    });
    await Promise.allSettled(images.map((image) => image.decode()));
    if (!this.scenes.has(scene)) this.scenes.set(scene, images);
  }
  show(frame, scene, positions) {
    const changed = this.scene && this.el.dataset.shown !== String(positions);
    if (scene !== this.scene) {
      const [below, above] = this.scenes.get(scene);
      this.picture.replaceChildren(below, this.moving, above);
      this.scene = scene;
    }
    this.moving.innerHTML = frame.svg.replace(/(id="|href="#|url\(#)ftf-id-/g, `$1${this.ids}`);
    this.formula.textContent = frame.formula;
    this.sentence.textContent = frame.sentence;
    this.el.dataset.shown = positions;
    if (!changed) return;
    clearTimeout(this.resting);
    // A screen reader hears where the slider came to rest, not every value on the way.
    const speak = () => (this.spoken.textContent = `${frame.formula}. ${frame.sentence}`);
    this.resting = setTimeout(speak, PATIENCE_MS);
  }
  say(state, text = "") {
    if (this.el.dataset.state !== state) this.el.dataset.state = state;
    if (this.status.textContent !== text) this.status.textContent = text;
  }
}

class Player {
  store = new Store();
  asked = new Set();
  tick = 0; // counts the controls' changes, so that a late reply is known to be old
  shownTick = 0;
  inUse = null;
  direction = 1;
  nextAhead = 0;
  cost = 5;

  constructor(el, spec, inputs, source) {
    Object.assign(this, { el, spec, inputs, source });
    el.classList.add("ftf-view");
    this.addButtons(add(el, "div", { class: "ftf-buttons" }));
    this.display = new Display(el, spec);
  }

  async start() {
    await this.display.learn(sceneOf(this.spec, this.spec.start), this.spec.first.layers);
    this.store.put(this.spec.start, this.spec.first);
    this.display.show(this.spec.first, sceneOf(this.spec, this.spec.start), this.spec.start);
    this.inputs.forEach((input, i) => input.watch(() => this.moved(i)));
    this.moved();
  }

  // Follow which control the hand or the keyboard is on.
  attach(i, element) {
    const use = () => ((this.inUse = i), this.pump());
    const leave = () => {
      if (this.inUse === i && !element.matches(":hover, :focus-within")) this.inUse = null;
    };
    element.addEventListener("pointerenter", use);
    element.addEventListener("focusin", use);
    element.addEventListener("pointerleave", leave);
    element.addEventListener("focusout", leave);
    element.addEventListener("pointerdown", () => this.pause());
    element.addEventListener("keydown", (event) => {
      if (!SLIDER_KEYS.test(event.key)) return;
      this.pause();
      event.stopPropagation(); // or the key would also change the cell, or turn the slide
    });
  }

  addButtons(row) {
    const button = (text, action) => {
      const made = add(row, "button", { type: "button" }, text);
      made.addEventListener("click", action);
      // Enter and Space press the button; JupyterLab has other uses for them.
      made.addEventListener("keydown", (event) => {
        if (!event.shiftKey && ["Enter", " "].includes(event.key)) event.stopPropagation();
      });
      return made;
    };
    const played = this.spec.controls.findIndex((control) => control.play && control.live.length);
    if (played >= 0) {
      this.playButton = button("▶ Play", () => (this.playing ? this.pause() : this.play(played)));
      this.playButton.className = "ftf-play";
    }
    for (const [name, positions] of [...this.spec.presets, ["Reset", this.spec.start]]) {
      button(name, () => this.jump(positions));
    }
  }

  jump(positions) {
    this.pause();
    this.jumping = true;
    this.inputs.forEach((input, i) => input.set(positions[i]));
    this.jumping = false;
    this.moved();
  }

  play(i) {
    const { live } = this.spec.controls[i];
    this.inUse = i;
    if (this.inputs[i].get() === live.at(-1)) this.inputs[i].set(live[0]);
    this.playButton.textContent = "❚❚ Pause";
    this.playing = setInterval(() => {
      const next = live.find((position) => position > this.inputs[i].get());
      if (next === undefined || !this.el.isConnected) this.pause();
      else if (this.shownTick === this.tick) this.inputs[i].set(next);
    }, PLAY_MS);
  }

  pause() {
    if (!this.playing) return;
    this.playing = clearInterval(this.playing);
    this.playButton.textContent = "▶ Play";
  }

  moved(i) {
    const positions = this.inputs.map((input) => input.get());
    if (this.jumping || (String(positions) === String(this.wanted) && !this.failed)) return;
    if (i !== undefined) this.direction = Math.sign(positions[i] - this.wanted[i]) || 1;
    this.wanted = positions;
    this.el.dataset.wanted = positions;
    this.tick += 1;
    this.failed = false;
    if (performance.now() - this.urgentSince > GIVE_UP_MS) {
      this.asked.clear(); // the connection may have dropped the request
      this.urgent = null;
    }
    const frame = this.store.get(positions);
    if (frame) this.show(frame, positions, this.tick);
    else this.wait();
    this.pump();
  }

  show(frame, positions, tick) {
    this.shownTick = tick;
    this.late = clearTimeout(this.late);
    if (frame.error) {
      this.failed = true;
      this.display.say("error", frame.error);
      return;
    }
    this.display.show(frame, sceneOf(this.spec, positions), positions);
    if (tick === this.tick) this.display.say("ready");
    else this.wait();
  }

  wait() {
    if (this.spec.trains && this.el.dataset.state !== "late") this.display.say("working", "Training…");
    const complain = () => {
      this.display.say("late", this.source.trouble());
      this.late = this.el.isConnected && setTimeout(complain, PATIENCE_MS);
    };
    this.late ||= setTimeout(complain, PATIENCE_MS);
  }

  // One request at a time for what the controls show, so a drag leaves no backlog.
  pump() {
    if (this.urgent || this.failed || !this.wanted) return;
    if (this.shownTick < this.tick) {
      if (!this.asked.has(String(this.wanted))) this.fetch(this.wanted, this.tick);
      return;
    }
    const neighbour = this.neighbour();
    if (!neighbour || this.asked.size >= MOST_AHEAD) return;
    // Requests overlap on a slow link, but are spaced so that they do not queue up in the kernel.
    const now = performance.now();
    if (!this.asked.size || now >= this.nextAhead) {
      this.nextAhead = now + 2 * this.cost + 15;
      this.fetch(neighbour, 0);
    }
    clearTimeout(this.pacing);
    this.pacing = setTimeout(() => this.pump(), this.nextAhead - now + 1);
  }

  neighbour() {
    const i = this.inUse;
    const idle = i === null || document.hidden || !this.el.isConnected;
    if (idle || !this.spec.ahead || this.aheadFailed || !this.spec.controls[i].slider) return;
    const { live } = this.spec.controls[i];
    const here = live.indexOf(this.wanted[i]);
    // Large frames get a shorter reach, or fetching one would push another out of the store.
    const room = MOST_STORED / (4 * (this.store.get(this.wanted)?.svg.length ?? MOST_STORED));
    for (let distance = 1; distance <= Math.min(REACH, room); distance++) {
      // The way the slider was last moving comes first, and twice as far.
      for (const offset of [distance, -Math.floor(distance / 2)]) {
        const position = live[here + this.direction * offset];
        const positions = this.wanted.with(i, position);
        const known = this.store.get(positions) || this.asked.has(String(positions));
        if (position !== undefined && !known) return positions;
      }
    }
  }

  async fetch(positions, tick) {
    const key = String(positions);
    const scene = sceneOf(this.spec, positions);
    this.asked.add(key);
    if (tick) this.urgent = key;
    if (tick || this.asked.size === 1) this.urgentSince = performance.now();
    const { layers, ...frame } = await this.source.ask(positions, !this.display.scenes.has(scene));
    if (layers) await this.display.learn(scene, layers);
    this.asked.delete(key);
    if (this.urgent === key) this.urgent = null;
    if (!this.asked.size) this.urgentSince = undefined;
    this.cost = frame.ms ?? this.cost;
    if (frame.error) this.aheadFailed ||= !tick;
    else this.store.put(positions, frame);
    if (key === String(this.wanted)) tick = this.tick;
    if (tick > this.shownTick && (!frame.error || tick === this.tick)) this.show(frame, positions, tick);
    this.pump();
  }
}

// In a notebook: the controls are ipywidgets, and the kernel draws the frames.

function kernelSource(model, spec, someModel) {
  const waiting = new Map();
  model.on("msg:custom", (frame) => {
    waiting.get(String(frame.positions))?.(frame);
    waiting.delete(String(frame.positions));
  });
  return {
    ask: (positions, layers) =>
      new Promise((resolve) => {
        waiting.set(String(positions), resolve);
        if (someModel.comm_live) model.send({ positions, layers });
      }),
    trouble() {
      const { kernel } = model.widget_manager;
      const lost = kernel === null || ["dead", "restarting", "autorestarting"].includes(kernel?.status);
      if (lost || !someModel.comm_live) return "The kernel is gone. Run the lesson's cells again, from the top.";
      if (kernel && kernel.connectionStatus !== "connected") return "The kernel cannot be reached. Is JupyterLab still running?";
      return spec.trains
        ? "Training… The kernel is busy; the picture follows when it is done."
        : "The kernel is busy. The picture follows as soon as it is free.";
    },
  };
}

// ipywidgets gives its sliders no name, and reads out their position in place of their value.
function nameWidget(element, widget, control) {
  const handle = element.querySelector("[role=slider]");
  const named = handle ?? element.querySelector(".widget-radio-box");
  named.setAttribute("aria-label", control.label);
  if (!handle) {
    named.setAttribute("role", "radiogroup");
    // ipywidgets makes new buttons on each change, and never groups them for the arrow keys.
    const group = () => named.querySelectorAll("input").forEach((radio) => (radio.name = named.id));
    named.id = uniqueName();
    new MutationObserver(group).observe(named, { childList: true });
    return group();
  }
  const readout = element.querySelector(".widget-readout");
  const describe = () => {
    handle.setAttribute("aria-valuetext", control.texts[widget.get("index")]);
    readout.contentEditable = "false"; // typing there does nothing
  };
  widget.on("change", () => queueMicrotask(describe));
  describe();
}

// A deck goes on with Space and back with Shift+Space. A clicker sends PageDown and PageUp, and
// all four must work while a control has the focus, so they are handed to the slide itself.
function turnSlide(event) {
  const slide = event.target.closest(".jp-Deck .jp-Cell");
  const typing = event.target.matches(".cm-content, textarea, select, input:not([type=radio])");
  if (!slide || typing || !event.isTrusted || !TURNING_KEYS.includes(event.key)) return;
  if (event.key === " " && !event.target.closest(".ftf-explorer")) return;
  event.preventDefault();
  event.stopPropagation();
  slide.focus();
  const space = { key: " ", keyCode: 32, shiftKey: event.shiftKey || event.key === "PageUp" };
  slide.dispatchEvent(new KeyboardEvent("keydown", { ...space, bubbles: true, cancelable: true }));
}

async function render({ model, el }) {
  // Each explorer loads its own copy of this module; the page needs one listener.
  window.addEventListener("keydown", (window.ftfTurnSlide ??= turnSlide), { capture: true });
  const spec = model.get("spec");
  const widgets = await Promise.all(model.get("inputs").map((id) => model.widget_manager.get_model(id)));
  // Each request names its positions, so the controls need not send theirs: half the messages.
  for (const widget of widgets) widget.save_changes = () => {};
  const inputs = widgets.map((widget) => ({
    get: () => widget.get("index"),
    set: (position) => widget.set("index", position),
    watch: (callback) => widget.on("change:index", callback),
  }));
  const player = new Player(el, spec, inputs, kernelSource(model, spec, widgets[0]));
  await player.start();
  widgets.forEach(async (widget, i) => {
    for (const { el: element } of await Promise.all(Object.values(widget.views))) {
      player.attach(i, element);
      nameWidget(element, widget, spec.controls[i]);
    }
  });
  return () => player.pause();
}

export default { render };

// On the web: the controls are HTML inputs, and the frames come from files.

function fileReader(folder) {
  const files = new Map();
  const download = async (name) => {
    const response = await fetch(`${folder}/${name}.bin`);
    if (!response.ok) throw new Error(response.statusText);
    return new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).json();
  };
  return (name) => {
    if (files.size > 2 * REACH) files.delete(files.keys().next().value);
    if (!files.has(name)) files.set(name, download(name));
    files.get(name).catch(() => files.delete(name));
    return files.get(name);
  };
}

function fileSource(read, spec) {
  return {
    async ask(positions, withLayers) {
      try {
        const frames = await read(positions.with(spec.along, "x").join("-"));
        const layers = withLayers && (await read(sceneOf(spec, positions)));
        return { ...frames[positions[spec.along]], layers };
      } catch {
        return { error: "This picture could not be loaded. Check your connection and try again." };
      }
    },
    trouble: () => "Loading…",
  };
}

function htmlInput(parent, control, position) {
  const input = { get: () => position, set: (to) => (position = to), watch() {} };
  if (!control.live.length) return input; // only presets change it
  const role = control.slider ? {} : { role: "radiogroup", "aria-label": control.label };
  const element = add(parent, "div", { class: "ftf-control", ...role });
  add(element, "span", { class: "ftf-label", "aria-hidden": true }, control.label);
  let paint, watcher;
  const set = (to) => ((position = to), paint(), watcher?.());
  if (control.slider) {
    const max = control.live.length - 1;
    const range = add(element, "input", { type: "range", min: 0, max, "aria-label": control.label });
    const value = add(element, "span", { class: "ftf-value", "aria-hidden": true });
    range.addEventListener("input", () => set(control.live[range.value]));
    paint = () => {
      range.value = control.live.indexOf(position);
      range.setAttribute("aria-valuetext", (value.textContent = control.texts[position]));
    };
  } else {
    const name = uniqueName();
    const radios = control.texts.map((text, i) => {
      const label = add(element, "label");
      const radio = add(label, "input", { type: "radio", name });
      label.append(text);
      radio.addEventListener("change", () => set(i));
      return radio;
    });
    paint = () => (radios[position].checked = true);
  }
  paint();
  return { ...input, element, set, watch: (callback) => (watcher = callback) };
}

export async function mount(root) {
  const read = fileReader(root.dataset.frames);
  const spec = await read("spec");
  const live = document.createDocumentFragment(); // the still stays until the picture is ready
  const controls = add(live, "div", { class: "ftf-controls" });
  const inputs = spec.controls.map((control, i) => htmlInput(controls, control, spec.start[i]));
  const player = new Player(add(live, "div"), spec, inputs, fileSource(read, spec));
  inputs.forEach(({ element }, i) => element && player.attach(i, element));
  await player.start();
  root.replaceChildren(live);
}
