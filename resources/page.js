// Draws Pagepith's highlights on the inert copy of a page, and reports what the analyst points at.
// It runs in an isolated world with the page's own scripts off, where timers never fire.
// A node is an element's `data-pith` number; a run is the number in the comment before a piece of text.
"use strict";

const pith = (() => {
  // More boxes than this cannot be told apart, and each is measured again on every scroll.
  const MOST_BOXES = 300;

  // Of the view. A fixed element that is this large is in the way, not a menu bar.
  const COVER_SHARE = 0.8;

  // Pixels left around what is scrolled to.
  const MARGIN = 16;

  const PAGE_STYLE = `
    [data-pith-dropped] { opacity: 0.5 !important; transition: none !important; }
    ::highlight(pith-dropped) { color: #8a8f98a0; text-decoration: line-through; }
    ::highlight(pith-lit) { background-color: #ffd84d; color: #1c1c1c; }
    iframe, embed, object, video, audio, input, select, textarea, :disabled { pointer-events: none !important; }
    html::-webkit-scrollbar { width: 16px; height: 16px; background: #f3f4f6; }
    html::-webkit-scrollbar-thumb { border: 3px solid #f3f4f6; border-radius: 8px; background: #b9c0ca; }
    body { user-select: text !important; cursor: default; }
  `;
  const OVERLAY_STYLE = `
    div { position: absolute; box-sizing: border-box; border-radius: 4px; pointer-events: none; }
    .region { border: calc(2 * var(--pixel)) solid #12a065; }
    .lit { border: calc(2 * var(--pixel)) dotted #c98200; background: #ffd84d30; }
    .hover { border: var(--pixel) dashed #2f6fed; }
    .picked { border: calc(2 * var(--pixel)) solid #2f6fed; background: #2f6fed1f; }
    .value { border: var(--pixel) solid #7a4fd0; }
    [data-label]::before {
      content: attr(data-label); position: absolute; right: calc(-2 * var(--pixel)); bottom: 100%; white-space: pre;
      padding: 1px 0.5em; border-radius: 4px 4px 0 0; background: #2f6fed; color: white;
      font: 600 calc(11 * var(--pixel)) / 1.4 system-ui, sans-serif;
    }
    .value::before { padding: 0 0.4em; background: #7a4fd0; line-height: 1.1; }
    .at-top::before { bottom: auto; top: 0; border-radius: 0 0 0 4px; }
  `;

  const elements = [];
  for (const element of document.querySelectorAll("[data-pith]")) {
    elements[element.getAttribute("data-pith")] ??= element;
  }
  const texts = [];
  const runOf = new Map();
  const comments = document.createTreeWalker(document, NodeFilter.SHOW_COMMENT);
  while (comments.nextNode()) {
    const { data, nextSibling } = comments.currentNode;
    if (nextSibling?.nodeType !== Node.TEXT_NODE) continue;
    texts[data] = nextSibling;
    runOf.set(nextSibling, Number(data));
  }

  const sheet = (css) => {
    const made = new CSSStyleSheet();
    made.replaceSync(css);
    return made;
  };
  document.adoptedStyleSheets = [sheet(PAGE_STYLE)];
  const host = document.createElement("pith-overlay");
  host.style.cssText = "all: initial !important; position: absolute !important; top: 0 !important;" +
    "left: 0 !important; z-index: 2147483647 !important; pointer-events: none !important";
  const overlay = host.attachShadow({ mode: "closed" });
  overlay.adoptedStyleSheets = [sheet(OVERLAY_STYLE)];
  document.documentElement.append(host);

  let bridge = null;
  let dropped = new Set();
  let label = "";
  let names = new Map();
  let litText = [];
  let revealed = [];
  const boxed = { region: [], value: [], lit: [], hover: [], picked: [] };

  const elementsOf = (nodes) => nodes.map((node) => elements[node]).filter(Boolean);

  function rangeOf([start, stop]) {
    while (start < stop && !texts[start]) start++;
    while (start < stop && !texts[stop - 1]) stop--;
    if (start === stop) return null;
    const range = new Range();
    range.setStart(texts[start], 0);
    range.setEnd(texts[stop - 1], texts[stop - 1].length);
    return range;
  }

  function highlight(name, spans) {
    const ranges = new Highlight();
    for (const range of spans.map(rangeOf)) if (range) ranges.add(range);
    CSS.highlights.set(name, ranges);
    return [...ranges];
  }

  function rectangleOf(target) {
    const own = target.getBoundingClientRect();
    if ((own.width && own.height) || target instanceof Range) return own;
    // An element that holds only floats, or has `display: contents`, is as large as its content.
    const content = new Range();
    content.selectNodeContents(target);
    return content.getBoundingClientRect();
  }

  function draw() {
    const origin = host.getBoundingClientRect();
    const width = document.documentElement.scrollWidth;
    const boxes = [];
    for (const [kind, targets] of Object.entries(boxed)) {
      const margin = { region: 10, value: 2 }[kind] ?? 5;
      for (const target of targets.slice(0, MOST_BOXES)) {
        const around = rectangleOf(target);
        if (!around.width || !around.height) continue;
        const left = Math.max(around.left - origin.left - margin, 0);
        const top = Math.max(around.top - origin.top - margin, 0);
        const right = Math.min(around.right - origin.left + margin, width);
        const box = document.createElement("div");
        box.className = kind;
        box.style.cssText = `left: ${left}px; top: ${top}px; width: ${right - left}px;` +
          `height: ${around.bottom - origin.top + margin - top}px`;
        if (kind === "picked" && label && target === targets[0]) box.dataset.label = label;
        if (kind === "value") box.dataset.label = names.get(target);
        box.classList.toggle("at-top", top < 24);
        boxes.push(box);
      }
    }
    overlay.replaceChildren(...boxes);
  }

  function isInSight(target) {
    const { top, bottom, height } = rectangleOf(target);
    return height > 0 && bottom > 40 && top < innerHeight - 60;
  }

  function scrollSidewaysTo(target) {
    const { left, right } = rectangleOf(target);
    const over = right + MARGIN - document.scrollingElement.clientWidth;
    scrollBy({ left: Math.min(Math.max(over, 0), left - MARGIN), behavior: "instant" });
  }

  function scrollToTarget(target, top) {
    const element = target instanceof Range ? target.startContainer.parentElement : target;
    element.scrollIntoView({ block: "nearest", behavior: "instant" });
    scrollBy({ top: rectangleOf(target).top - top, behavior: "instant" });
  }

  function revealAny(targets) {
    const target = targets.find(isInSight) ?? targets.find((one) => rectangleOf(one).height);
    if (!target) return;
    if (!isInSight(target)) scrollToTarget(target, innerHeight / 4);
    // A click must not move what is under the pointer.
    const { left, right } = rectangleOf(target);
    if (!hasScrolled || right < 0 || left > innerWidth) scrollSidewaysTo(target);
  }

  // From the headline, where that stands just above the region.
  function revealRegion() {
    const region = boxed.region.find((one) => rectangleOf(one).height);
    if (!region) return;
    const title = boxed.value.find((one) => names.get(one).startsWith("title") && rectangleOf(one).height);
    const gap = title ? Math.abs(rectangleOf(region).top - rectangleOf(title).top) : Infinity;
    scrollToTarget(gap < innerHeight / 2 ? title : region, 2 * MARGIN);
    scrollSidewaysTo(region);
  }

  // Undoes what a page does until its scripts or its reader have acted: hiding itself, locking its
  // scrolling, and putting a notice over everything.
  function uncover() {
    const force = (element, name, value) => element.style.setProperty(name, value, "important");
    for (const element of [document.documentElement, document.body].filter(Boolean)) {
      const { display, visibility, opacity, overflowY } = getComputedStyle(element);
      if (display === "none") force(element, "display", "block");
      if (visibility === "hidden") force(element, "visibility", "visible");
      if (opacity === "0") force(element, "opacity", "1");
      if (overflowY === "hidden") force(element, "overflow", "visible");
    }
    for (const element of document.elementsFromPoint(innerWidth / 2, innerHeight / 2)) {
      const { width, height } = element.getBoundingClientRect();
      const covers = width * height > COVER_SHARE * innerWidth * innerHeight;
      const holdsPage = () => 2 * element.textContent.length > document.body.textContent.length;
      if (covers && getComputedStyle(element).position === "fixed" && !holdsPage()) {
        force(element, "opacity", "0.08");
        force(element, "pointer-events", "none");
      }
    }
  }

  // The node under the pointer, and the run there if the pointer is on its text.
  function pointedAt({ target, clientX: x, clientY: y }) {
    const element = target.closest?.("[data-pith]");
    if (!element) return null;
    // A form's box takes no pointer events, so that it stays inert.
    const box = [...element.querySelectorAll(":scope > :is(input, select, textarea)[data-pith]")].find((one) => {
      const { left, right, top, bottom } = one.getBoundingClientRect();
      return x >= left && x <= right && y >= top && y <= bottom;
    });
    if (box) return { node: Number(box.getAttribute("data-pith")), run: -1 };
    const text = document.caretRangeFromPoint(x, y)?.startContainer;
    const run = text?.parentNode === element ? runOf.get(text) : undefined;
    const onText = run !== undefined && [...rangeOf([run, run + 1]).getClientRects()].some(
      (line) => x >= line.left - 4 && x <= line.right + 4 && y >= line.top - 6 && y <= line.bottom + 6);
    return { node: Number(element.getAttribute("data-pith")), run: onText ? run : -1 };
  }

  function reportDrag() {
    const selection = getSelection();
    const range = selection.rangeCount ? selection.getRangeAt(0) : null;
    const text = range?.toString().trim();
    if (!text) return false;
    const around = range.commonAncestorContainer;
    const element = (around instanceof Element ? around : around.parentElement).closest("[data-pith]");
    bridge?.drag(Number(element.getAttribute("data-pith")), text);
    return true;
  }

  function reportClick(event) {
    const at = pointedAt(event);
    if (at) bridge?.click(at.node, at.run);
  }

  const listen = (type, listener) => addEventListener(type, listener, { capture: true });
  for (const type of ["click", "auxclick", "submit", "dragstart", "beforeinput"]) {
    listen(type, (event) => event.preventDefault());
  }
  // A box of the page would show a caret, and keep the letters that are commands from the window.
  listen("focusin", ({ target }) => target.matches("input, textarea, :read-write") && target.blur());
  listen("mouseup", (event) => event.button === 0 && (reportDrag() || reportClick(event)));
  listen("mousedown", (event) => {
    if (event.button === 2 && getSelection().isCollapsed) reportClick(event);
    // Text in a link can be dragged over only while the link is not one.
    const link = event.target.closest?.("a[href]");
    if (!link || event.button !== 0) return;
    link.removeAttribute("href");
    addEventListener("mouseup", () => link.setAttribute("href", "#"), { once: true, capture: true });
  });
  let hovered = "";
  listen("mousemove", (event) => {
    const at = pointedAt(event);
    const key = JSON.stringify(at);
    if (at && key !== hovered) bridge?.hover(at.node, at.run);
    hovered = key;
  });
  document.documentElement.addEventListener("mouseleave", () => {
    hovered = "";
    boxed.hover = [];
    draw();
  });
  listen("scroll", draw);
  // Stylesheets, images and a new zoom may come after this script, and move everything.
  function settle() {
    uncover();
    if (!hasScrolled) {
      revealRegion();
      revealAny(revealed);
    }
    draw();
  }
  let hasScrolled = false;
  for (const type of ["wheel", "mousedown", "keydown"]) listen(type, () => (hasScrolled = true));
  addEventListener("load", settle);
  // A bar that comes or goes changes only the height, and must not scroll the page.
  let settledWidth = innerWidth;
  addEventListener("resize", () => {
    if (innerWidth === settledWidth) draw();
    else settle();
    settledWidth = innerWidth;
  });
  if (document.readyState === "complete") settle();
  document.addEventListener("load", draw, { capture: true });

  new QWebChannel(qt.webChannelTransport, (channel) => {
    bridge = channel.objects.bridge;
    bridge.ready(location.href);
  });

  const targetsOf = ({ nodes, spans }) => [...elementsOf(nodes), ...spans.map(rangeOf).filter(Boolean)];

  return {
    mark({ roots, nodes, runs, labels }) {
      const next = new Set(elementsOf(nodes));
      // Dimming something that the page made transparent would bring it into sight.
      const added = [...next].filter((one) => !dropped.has(one) && getComputedStyle(one).opacity !== "0");
      for (const element of dropped) if (!next.has(element)) element.removeAttribute("data-pith-dropped");
      for (const element of added) element.setAttribute("data-pith-dropped", "");
      dropped = next;
      highlight("pith-dropped", runs.map((run) => [run, run + 1]));
      boxed.region = elementsOf(roots);
      // Values that share a line, as an author and a date often do, share a label.
      const named = Map.groupBy(labels, ([, area]) => JSON.stringify(area));
      names = new Map([...named.values()].flatMap((same) => {
        const [nodes, spans] = same[0][1];
        return targetsOf({ nodes, spans }).map((target) => [target, same.map(([name]) => name).join(", ")]);
      }));
      boxed.value = [...names.keys()];
    },
    pick(place) {
      boxed.picked = targetsOf(place);
      label = place.label;
      if (!place.keepsDrag) getSelection().removeAllRanges();
    },
    light({ nodes, spans }) {
      boxed.lit = elementsOf(nodes);
      litText = highlight("pith-lit", spans);
    },
    hover(place) {
      boxed.hover = targetsOf(place);
    },
    // Lines and labels keep their size on the screen. Chromium rounds a border's width down.
    zoom(factor) {
      host.style.setProperty("--pixel", `${1.01 / factor}px`);
    },
    open() {
      revealed = [];
      revealRegion();
    },
    reveal(what) {
      revealed = [...(what === "lit" ? litText : []), ...boxed[what]].slice(0, MOST_BOXES);
      revealAny(revealed);
    },
    // The window's one way in: a list of [name, argument] pairs.
    apply(calls) {
      // Scrolling comes last, when there is something to scroll to.
      const turn = ([name]) => ["open", "reveal"].indexOf(name);
      for (const [name, argument] of calls.sort((a, b) => turn(a) - turn(b))) this[name](argument);
      draw();
      bridge.drawn(document.scrollingElement?.scrollWidth > innerWidth);
    },
  };
})();
