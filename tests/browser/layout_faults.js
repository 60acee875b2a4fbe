// A sentence for each text that is cut off, and each pair of controls that overlap. What scrolling
// brings into view is not cut off, nor is lettering in a picture, which may be panned.
() => {
  const SLACK = 1.5;
  const CONTROLS = "a[href], button, input, select, summary, textarea, [role=button]";
  const AXES = [
    { from: "left", to: "right", overflow: "overflowX", scrolled: "scrollLeft" },
    { from: "top", to: "bottom", overflow: "overflowY", scrolled: "scrollTop" },
  ];
  const root = document.documentElement;
  const scope = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;
  const style = getComputedStyle;

  function named(element) {
    const { localName, classList } = element;
    const owner = element.closest("[class]");
    if (classList.length || !owner?.classList.length) return [localName, ...classList].join(".");
    return `${named(owner)} ${localName}`;
  }
  const quoted = (text) => JSON.stringify(text.trim().slice(0, 50));
  const called = (each) => `${named(each)} ${quoted(each.ariaLabel ?? each.textContent)}`;

  function* lineage(element) {
    for (let each = element; each && each !== root; each = each.parentElement) yield each;
  }

  // The harness makes whole layers transparent, to save painting them.
  const hides = (each) =>
    style(each).clipPath === "inset(50%)" || (style(each).opacity === "0" && each !== scope);
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !lineage(element).some(hides);

  /** The element, and those ancestors that can clip it: a positioned box escapes some. */
  function* holders(element) {
    let position = "static";
    for (const each of lineage(element)) {
      const { position: own, transform, display } = style(each);
      const escaped = position === "fixed" || (position === "absolute" && own === "static");
      if ((escaped && transform === "none") || display === "contents") continue;
      position = own;
      yield each;
    }
  }

  /** What hides some of that box along an axis, however the page is scrolled. */
  function cutBy(element, box, { from, to, overflow, scrolled }) {
    let [start, end] = [box[from], box[to]];
    let isFixed = false;
    for (const holder of holders(element)) {
      const { [overflow]: kind, display, position } = style(holder);
      isFixed ||= position === "fixed";
      if (kind === "visible" || display === "inline") continue;
      const edge = holder.getBoundingClientRect();
      if (kind === "auto" || kind === "scroll") {
        const isReversed = style(holder).flexDirection.endsWith("reverse");
        if (!isReversed && start + holder[scrolled] < edge[from] - SLACK) return named(holder);
        const length = Math.min(end - start, edge[to] - edge[from]);
        start = Math.max(edge[from], Math.min(start, edge[to] - length));
        end = start + length;
      } else if (start < edge[from] - SLACK || end > edge[to] + SLACK) return named(holder);
    }
    const scrolls = from === "top" && !isFixed && style(root).overflowY !== "hidden";
    const screen = from === "top" ? root.clientHeight : root.clientWidth;
    const [least, most] = scrolls ? [-scrollY, root.scrollHeight - scrollY] : [0, screen];
    return start < least - SLACK || end > most + SLACK ? "the edge of the screen" : null;
  }

  /** Each line's box, less the blank above and below its letters. */
  function linesOf(text) {
    const range = new Range();
    range.selectNodeContents(text);
    return [...range.getClientRects()]
      .filter(({ width }) => width > 0)
      .map(({ x, y, width, height }) => new DOMRect(x, y + height * 0.2, width, height * 0.6));
  }

  function* cutOffText() {
    const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const { currentNode: text } = texts;
      const element = text.parentElement;
      if (!text.data.trim() || element.closest("svg") || !isShown(element)) continue;
      for (const line of linesOf(text)) {
        const culprit = AXES.map((axis) => cutBy(element, line, axis)).find(Boolean);
        if (culprit) yield `${named(element)} ${quoted(text.data)} is cut off by ${culprit}`;
      }
    }
  }

  /** A field draws its own text, which has no box to ask for. */
  function* cutOffFields() {
    const pen = document.createElement("canvas").getContext("2d");
    for (const field of scope.querySelectorAll("select, input:placeholder-shown")) {
      const text = field.placeholder ?? field.selectedOptions[0]?.text ?? "";
      const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } = style(field);
      pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
      const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
      if (isShown(field) && pen.measureText(text).width > room + SLACK) {
        yield `${named(field)} ${quoted(text)} is cut off by its field`;
      }
    }
  }

  /** Whether scrolling would part them, as when a list passes under a bar. */
  function slidesUnder(control, other) {
    const bar = lineage(other).find((each) => ["fixed", "sticky"].includes(style(each).position));
    const scrolls = (each) =>
      each.scrollHeight > each.clientHeight + SLACK &&
      (each === root || ["auto", "scroll"].includes(style(each).overflowY));
    return bar && !bar.contains(control) && [...lineage(control), root].some(scrolls);
  }

  /** Hexagons' boxes overlap where they do not, so the browser says what lies at a point. */
  function overlap([one, a], [other, b]) {
    const shared = AXES.map(({ from, to }) => [Math.max(a[from], b[from]), Math.min(a[to], b[to])]);
    if (shared.some(([start, end]) => end - start <= 2 * SLACK)) return false;
    if (one.contains(other) || slidesUnder(one, other) || slidesUnder(other, one)) return false;
    const [x, y] = shared.map(([start, end]) => (start + end) / 2);
    const [left, top] = [scrollX, scrollY];
    if (y < 0 || y >= innerHeight) scrollBy({ top: y - innerHeight / 2, behavior: "instant" });
    const isAt = (dx, dy) => {
      const found = document.elementsFromPoint(x + dx, y + dy - (scrollY - top));
      return [one, other].every((control) => found.some((each) => control.contains(each)));
    };
    const isShared = isAt(-1, -1) && isAt(1, 1);
    scrollTo({ left, top, behavior: "instant" });
    return isShared;
  }

  function* overlappingControls() {
    const controls = [...scope.querySelectorAll(CONTROLS)].filter(isShown);
    const boxed = controls.map((control) => [control, control.getBoundingClientRect()]);
    for (const [at, one] of boxed.entries()) {
      for (const other of boxed.slice(at + 1)) {
        if (overlap(one, other)) yield `${called(one[0])} overlaps ${called(other[0])}`;
      }
    }
  }

  return [...new Set([...cutOffText(), ...cutOffFields(), ...overlappingControls()])];
};
