// Draws Pagepith's highlights on the inert copy of a page, and reports what the analyst points at.
// It runs in an isolated world with the page's own scripts off, where timers never fire.
// A node is an element's `data-pith` number; a run is the number in the comment before a piece of text.
"use strict";

const pith = (() => {
  // Each of this many targets of one kind is measured again on every scroll.
  const MOST_TARGETS = 2000;

  // CSS pixels. A page is fitted whole up to this width, and beyond it only as far as its exported text.
  const WIDEST_LAYOUT = 1440;

  // Of the view. A fixed element that is this large is in the way, not a menu bar.
  const COVER_SHARE = 0.8;

  // Pixels left around what is scrolled to.
  const MARGIN = 16;

  const PAGE_STYLE = `
    [data-pith-dropped] { opacity: 0.38 !important; transition: none !important; }
    ::highlight(pith-dropped) { color: #8a8f9890; }
    ::highlight(pith-cut) { color: #8a8f98c0; text-decoration: line-through; }
    ::highlight(pith-mend) { text-decoration: underline wavy #d6336c; }
    ::highlight(pith-lit) { background-color: #ffd84d; color: #1c1c1c; }
    iframe, embed, object, video, audio, input, select, textarea, :disabled { pointer-events: none !important; }
    html::-webkit-scrollbar { width: 14px; height: 14px; background: #f6f7f9; }
    html::-webkit-scrollbar-thumb { border: 3px solid #f6f7f9; border-radius: 8px; background: #c3c9d2; }
    body { user-select: text !important; cursor: default; }
  `;
  // Only tints: a line or a label would sooner or later fall on text. Names stand in the window's margin.
  const OVERLAY_STYLE = `
    section { position: absolute; }
    div { position: absolute; border-radius: 3px; background: currentColor; pointer-events: none; }
    .kept { color: #12a065; opacity: 0.11; }
    .field, .list { color: #7a4fd0; opacity: 0.11; }
    .lit { color: #ffc400; opacity: 0.27; }
    .hover { color: #2f6fed; opacity: 0.08; }
    .picked { color: #2f6fed; opacity: 0.22; }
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
  const labelStyle = sheet("");
  document.adoptedStyleSheets = [sheet(PAGE_STYLE), labelStyle];
  const host = document.createElement("pith-overlay");
  host.style.cssText = "all: initial !important; position: absolute !important; top: 0 !important;" +
    "left: 0 !important; z-index: 2147483647 !important; pointer-events: none !important";
  const overlay = host.attachShadow({ mode: "closed" });
  overlay.adoptedStyleSheets = [sheet(OVERLAY_STYLE)];
  document.documentElement.append(host);

  let bridge = null;
  let dropped = new Set();
  let names = [];
  let labelColours = [];
  let questions = [];
  let offered = [];
  let litText = [];
  let revealed = [];
  let hasScrolled = false;
  // A target is an element, a range of text, or the first and last of a row of elements.
  const tinted = { kept: [], field: [], list: [], lit: [], hover: [], picked: [] };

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

  // The window counts a character outside the basic plane as one, and the browser counts it as two.
  const toUnits = (text, characters) => [...text.data].slice(0, characters).join("").length;
  const toCharacters = (text, units) => [...text.data.slice(0, units)].length;

  function rangeOfCharacters([run, start, stop]) {
    if (!texts[run]) return null;
    const range = new Range();
    range.setStart(texts[run], toUnits(texts[run], start));
    range.setEnd(texts[run], toUnits(texts[run], stop));
    return range;
  }

  const rangesOf = ({ spans = [], ranges = [] }) =>
    [...spans.map(rangeOf), ...ranges.map(rangeOfCharacters)].filter(Boolean);
  const targetsOf = (area) => [...elementsOf(area.nodes), ...rangesOf(area)].slice(0, MOST_TARGETS);

  function highlight(name, area) {
    const ranges = new Highlight();
    for (const range of rangesOf(area)) ranges.add(range);
    CSS.highlights.set(name, ranges);
    return [...ranges];
  }

  // The tints are translucent, so a label inside another shows both.
  function tintWords(named) {
    const areaOf = (own) => ({
      spans: own.flatMap(([, , area]) => area.spans),
      ranges: own.flatMap(([, , area]) => area.ranges),
    });
    const nameOf = (colour) => `pith-label-${colour.slice(1)}`;
    for (const colour of labelColours) CSS.highlights.delete(nameOf(colour));
    const colours = [...new Set(named.map((one) => one[3]).filter(Boolean))];
    const rules = colours.map((colour) => `::highlight(${nameOf(colour)}) { background-color: ${colour}48; }`);
    if (String(colours) !== String(labelColours)) labelStyle.replaceSync(rules.join(""));
    labelColours = colours;
    for (const colour of colours) highlight(nameOf(colour), areaOf(named.filter((one) => one[3] === colour)));
    highlight("pith-mend", areaOf(named.filter(([, kind]) => kind === "mend")));
  }

  function contentRectangle(element) {
    const content = new Range();
    content.selectNodeContents(element);
    return content.getBoundingClientRect();
  }

  function rectangleOf(target) {
    if (Array.isArray(target)) return around(target.map(rectangleOf));
    const own = target.getBoundingClientRect();
    if ((own.width && own.height) || target instanceof Range) return own;
    // An element that holds only floats, or has `display: contents`, is as large as its content.
    return contentRectangle(target);
  }

  function around(rectangles) {
    const shown = rectangles.filter((one) => one.width && one.height);
    if (!shown.length) return new DOMRect();
    const [left, top] = ["left", "top"].map((side) => Math.min(...shown.map((one) => one[side])));
    const [right, bottom] = ["right", "bottom"].map((side) => Math.max(...shown.map((one) => one[side])));
    return new DOMRect(left, top, right - left, bottom - top);
  }

  // Words inside a line are tinted line by line, since a box around them would take in other words.
  function patchesOf(target) {
    const isInline = target instanceof Range ? target.startContainer === target.endContainer :
      !Array.isArray(target) && getComputedStyle(target).display === "inline";
    return isInline && target.getClientRects().length ? [...target.getClientRects()] : [rectangleOf(target)];
  }

  const isWithin = ({ top, bottom, height }, reach) => height > 0 && bottom > -reach && top < innerHeight + reach;

  function draw() {
    const origin = host.getBoundingClientRect();
    const width = document.documentElement.scrollWidth;
    const layers = [];
    const margin = [];
    for (const [kind, targets] of Object.entries(tinted)) {
      // One layer for each kind, so that boxes which overlap are no darker.
      const layer = document.createElement("section");
      layer.className = kind;
      layers.push(layer);
      for (const target of targets) {
        const whole = rectangleOf(target);
        // The browser scrolls before it tells this script, so what is near the view is drawn too.
        if (!isWithin(whole, 2 * innerHeight)) continue;
        if (isWithin(whole, 0)) margin.push([kind, "", whole.top, whole.bottom]);
        // Blue over yellow would be grey.
        if (kind === "picked" && tinted.lit.includes(target)) continue;
        for (const patch of patchesOf(target)) {
          const left = Math.max(patch.left - origin.left - 3, 0);
          const right = Math.min(patch.right - origin.left + 3, width);
          const box = document.createElement("div");
          box.style.cssText = `left: ${left}px; top: ${patch.top - origin.top - 1}px;` +
            `width: ${right - left}px; height: ${patch.height + 2}px`;
          layer.append(box);
        }
      }
    }
    for (const [kind, name, target, colour = ""] of [...questions, ...offered, ...names]) {
      const whole = rectangleOf(target);
      if (isWithin(whole, 0)) margin.push([kind, name, whole.top, whole.bottom, colour]);
    }
    if (!margin.some(([kind]) => kind === "kept")) {
      const first = tinted.kept.map(rectangleOf).find((one) => one.height);
      if (first) margin.push(["out of sight", "", first.top, first.bottom]);
    }
    overlay.replaceChildren(...layers);
    bridge?.placed(JSON.stringify(margin), innerHeight);
  }

  // The width at which the page would not scroll sideways, or 0 if it does not.
  function widthNeeded() {
    const { scrollWidth, clientWidth } = document.scrollingElement ?? document.documentElement;
    if (scrollWidth <= clientWidth + 1) return 0;
    const scrollBar = innerWidth - clientWidth;
    if (scrollWidth <= WIDEST_LAYOUT) return scrollWidth + scrollBar;
    const exported = [...tinted.kept.flat(), ...tinted.field, ...tinted.list];
    const rights = exported.map((one) => (one instanceof Range ? rectangleOf(one) : contentRectangle(one)).right);
    return Math.min(scrollWidth, Math.max(WIDEST_LAYOUT, scrollX + Math.max(...rights) + MARGIN)) + scrollBar;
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
    const element = target instanceof Range ? target.startContainer.parentElement : [target].flat()[0];
    element.scrollIntoView({ block: "nearest", behavior: "instant" });
    scrollBy({ top: rectangleOf(target).top - top, behavior: "instant" });
  }

  function revealAny(targets) {
    const target = targets.find(isInSight) ?? targets.find((one) => rectangleOf(one).height);
    if (!target) return;
    if (!isInSight(target)) scrollToTarget(target, innerHeight / 4);
    // A click must not move what is under the pointer.
    const { left, right } = rectangleOf(target);
    if (right < 0 || left > innerWidth) scrollSidewaysTo(target);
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
    if (!selection.rangeCount || !selection.toString().trim()) return false;
    const range = selection.getRangeAt(0);
    const inside = document.createNodeIterator(range.commonAncestorContainer, NodeFilter.SHOW_TEXT);
    const ends = [];
    for (let text; (text = inside.nextNode()); ) {
      if (!runOf.has(text) || !range.intersectsNode(text)) continue;
      const start = text === range.startContainer ? range.startOffset : 0;
      const stop = text === range.endContainer ? range.endOffset : text.length;
      if (!text.data.slice(start, stop).trim()) continue;
      ends[0] ??= [runOf.get(text), toCharacters(text, start)];
      ends[1] = [runOf.get(text), toCharacters(text, stop)];
    }
    if (ends.length) bridge?.drag(...ends.flat());
    return ends.length > 0;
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
    tinted.hover = [];
    draw();
  });
  listen("scroll", draw);
  // Stylesheets, images and a new zoom may come after this script, and move everything.
  function settle() {
    uncover();
    if (!hasScrolled) revealAny(revealed);
    draw();
    bridge?.settled(widthNeeded());
  }
  for (const type of ["wheel", "mousedown", "keydown"]) listen(type, () => (hasScrolled = true));
  addEventListener("load", settle);
  addEventListener("resize", settle);
  if (document.readyState === "complete") settle();
  document.addEventListener("load", draw, { capture: true });

  new QWebChannel(qt.webChannelTransport, (channel) => {
    bridge = channel.objects.bridge;
    bridge.ready(location.href);
  });

  return {
    mark({ stretches, lines, nodes, runs, cuts, names: named }) {
      const next = new Set(elementsOf(nodes));
      // Dimming something that the page made transparent would bring it into sight.
      const added = [...next].filter((one) => !dropped.has(one) && getComputedStyle(one).opacity !== "0");
      for (const element of dropped) if (!next.has(element)) element.removeAttribute("data-pith-dropped");
      for (const element of added) element.setAttribute("data-pith-dropped", "");
      dropped = next;
      highlight("pith-dropped", { spans: runs.map((run) => [run, run + 1]) });
      highlight("pith-cut", { ranges: cuts });
      const rows = stretches.map(elementsOf).filter((ends) => ends.length);
      tinted.kept = [...rows, ...rangesOf({ spans: lines })].slice(0, MOST_TARGETS);
      [names, tinted.field, tinted.list] = [[], [], []];
      for (const [name, kind, area, colour] of named) {
        const targets = targetsOf(area);
        tinted[kind]?.push(...targets);
        for (const target of kind === "field" ? targets : targets.slice(0, 1)) names.push([kind, name, target, colour]);
      }
      tintWords(named);
    },
    ask({ name, area }) {
      questions = targetsOf(area).map((target) => ["question", name, target]);
    },
    offer({ name, area }) {
      offered = targetsOf(area).map((target, place) => ["offer", place ? "" : name, target]);
    },
    pick(area) {
      tinted.picked = targetsOf(area);
      getSelection().removeAllRanges();
    },
    light(area) {
      tinted.lit = elementsOf(area.nodes).slice(0, MOST_TARGETS);
      litText = highlight("pith-lit", area);
    },
    hover(area) {
      tinted.hover = targetsOf(area);
    },
    // A new zoom needs only to be drawn and measured again.
    zoom() {},
    open() {
      revealed = [];
      scrollTo({ left: 0, top: 0, behavior: "instant" });
    },
    reveal(what) {
      revealed = [...(what === "lit" ? litText : []), ...tinted[what]].slice(0, MOST_TARGETS);
      revealAny(revealed);
    },
    // The window's one way in: a list of [name, argument] pairs.
    apply(calls) {
      // Scrolling comes last, when there is something to scroll to.
      const turn = ([name]) => ["open", "reveal"].indexOf(name);
      for (const [name, argument] of calls.sort((a, b) => turn(a) - turn(b))) this[name](argument);
      draw();
      const mayNeedRoom = calls.some(([name]) => name === "mark" || name === "zoom");
      bridge.drawn(mayNeedRoom ? widthNeeded() : 0);
    },
  };
})();
