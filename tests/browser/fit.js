// Lists what is wrong with the layout of the page, or of the sheet that is open. See fit.py.
({ mustFit, mustNotScroll }) => {
  const SLACK = 2; // pixels
  // What play.md wants in view during play.
  const ESSENTIALS = `#actions > *, #board .card, #banner, #prompt > *, .seat, .stage-text, #hand .action-card,
    #options > *, #transport, [data-lit]`;
  // These lie over other things on purpose.
  const LAYERS = "#actions, #transport, .sheet-footer, .notice, .unsaved, .peek, .character, .bubble, .stamp, .moment, #floating";
  const CONTROLS = "button, input, textarea, a.button, a.save";
  const PIECES = `${CONTROLS}, .card, .panel, .banner, .verdict, .revealed, .action-card, .seat, .qr, .coach`;
  const LONGEST_WORD = 14; // letters, with a Hangul syllable as two: a longer one may have to break
  const LONGEST_LABEL = 8; // nor is a label this short ever cut

  const faults = new Set(), page = document.documentElement, range = new Range();
  const sheet = document.querySelector("#sheet[open]"), root = sheet ?? document.querySelector("#app");
  const name = node => `${node.id || node.className || node.localName} “${node.textContent.trim().slice(0, 30)}”`;
  const complain = (what, node) => faults.add(`${what}: ${name(node)}`);
  const box = node => node.getBoundingClientRect();
  const length = text => text.length + (text.match(/[가-힣]/g)?.length ?? 0);
  const whole = new DOMRect(0, 0, innerWidth, innerHeight);

  const styles = new Map();
  const style = node => styles.get(node) ?? styles.set(node, getComputedStyle(node)).get(node);
  const lineage = node => (node === root.parentNode ? [] : [node, ...lineage(node.parentNode)]);
  const isShown = node =>
    !node.closest(".thumbnail") && // a picture of a printed page, which test_printing.py measures
    node.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !lineage(node).some(parent => style(parent).clipPath === "inset(50%)");
  const all = selector => [...root.querySelectorAll(selector)].filter(isShown);
  const scrolls = node => /auto|scroll/.test(style(node).overflow);
  const clips = node => style(node).overflow !== "visible" || /paint|strict|content/.test(style(node).contain);

  const meet = (a, b) => {
    const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
    return new DOMRect(
      left, top, Math.max(Math.min(a.right, b.right) - left, 0), Math.max(Math.min(a.bottom, b.bottom) - top, 0));
  };
  const isSome = rect => rect.width > SLACK && rect.height > SLACK;
  const isInside = (inner, outer) =>
    Math.max(outer.left - inner.left, inner.right - outer.right, outer.top - inner.top, inner.bottom - outer.bottom)
    <= SLACK;
  const seenPart = (rect, node) => lineage(node).filter(clips).map(box).reduce(meet, rect);
  // A line's box is higher than its letters.
  const ink = line => new DOMRect(line.x, line.y + 0.22 * line.height, line.width, 0.6 * line.height);
  const linesOf = (text, from = 0, to = text.length) => {
    range.setStart(text, from);
    range.setEnd(text, to);
    return [...range.getClientRects()].filter(isSome).map(ink);
  };

  const texts = [], walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let text; (text = walker.nextNode()); )
    if (text.data.trim() && isShown(text.parentNode)) texts.push({ text, node: text.parentNode, lines: linesOf(text) });

  function checkWords({ text, node, lines }) {
    if (lines.length < 2 || node.closest(".message")) return;
    for (const { 0: word, index } of text.data.matchAll(/[\p{L}\p{N}]+/gu)) {
      const isInALongText = node.closest(".card") && length(text.data) > 2 * LONGEST_WORD;
      if (length(word) > LONGEST_WORD || isInALongText) continue;
      const parts = linesOf(text, index, index + word.length);
      if (parts.some(part => part.y > parts[0].y + SLACK)) complain(`“${word}” breaks`, node);
    }
  }

  const stubs = new Map();
  function checkStub(label) {
    const letters = texts
      .filter(({ node }) => label.contains(node))
      .flatMap(({ text }) => text.data.split("").map((letter, at) => [letter, linesOf(text, at, at + 1)[0]]));
    const room = box(label), ellipsis = parseFloat(style(label).fontSize);
    room.width -= style(label).textOverflow === "ellipsis" ? ellipsis : 0;
    const stub = letters.filter(([, rect]) => rect && isInside(rect, room)).map(([letter]) => letter).join("");
    // What follows a cut beginning tells two names apart.
    if (label.matches(".alike")) return;
    if (length(label.textContent.trim()) <= LONGEST_LABEL || length(stub) < 3) complain("cut short", label);
    const key = `${label.parentNode.className} ${stub}`; // of labels of one kind
    if ((stubs.get(key) ?? label.textContent) !== label.textContent && !label.closest(".word-table, .save"))
      complain("looks like another", label);
    stubs.set(key, label.textContent);
  }

  function checkClipping({ node, lines }) {
    for (const parent of lineage(node)) {
      if (scrolls(parent) || parent.matches(".recent")) return; // which drops whole lines
      const isFrame = clips(parent) || parent.matches(PIECES);
      if (isFrame && !lines.every(line => isInside(line, box(parent)))) {
        if (style(parent).textOverflow === "ellipsis" || style(parent).webkitLineClamp !== "none") checkStub(parent);
        else complain(clips(parent) ? "clipped" : "spills", node);
        return;
      }
      if (/absolute|fixed/.test(style(parent).position)) return;
    }
  }

  function checkOverlap() {
    const layerOf = node => {
      const layer = node.closest(LAYERS);
      return layer && style(layer).position !== "static" ? layer : null;
    };
    const parts = [
      ...texts.flatMap(({ node, lines }) => lines.map(line => ({ node, rect: seenPart(line, node), isText: true }))),
      ...all(PIECES).map(node => ({ node, rect: seenPart(box(node), node) })),
    ].filter(({ rect }) => isSome(rect)).sort((a, b) => a.rect.top - b.rect.top);
    for (const [index, a] of parts.entries()) {
      const isAside = a.rect.left < -SLACK || a.rect.right > innerWidth + SLACK;
      if (isAside) complain("off the side", a.node);
      for (const b of parts.slice(index + 1)) {
        if (b.rect.top >= a.rect.bottom) break;
        if (!isSome(meet(a.rect, b.rect)) || a.node.contains(b.node) || b.node.contains(a.node)) continue;
        const isFanned = a.node.closest(".fan")?.contains(b.node);
        if (!isFanned && layerOf(a.node) === layerOf(b.node)) complain(`${name(b.node)} overlaps`, a.node);
      }
    }
  }

  function isOnTop(node) {
    const { x, y, width, height } = box(node), found = document.elementFromPoint(x + width / 2, y + height / 2);
    return found && (node.contains(found) || found.contains(node) || found.closest(".notice, .peek, .moment"));
  }

  function checkInView() {
    for (const node of all(sheet ? ".qr, .sheet-footer" : ".qr, #actions > .main"))
      if (!isInside(box(node), meet(whole, seenPart(box(node), node)))) complain("out of view", node);
    for (const node of sheet ? [] : all(".qr"))
      if (all("#actions > *").some(action => isSome(meet(box(action), box(node))))) complain("out of view", node);
    const isPlay = root.querySelector(".play:not(.ending), .replay"), excess = page.scrollHeight - innerHeight;
    if (!sheet && (isPlay || mustNotScroll) && excess > 1) faults.add(`scrolls by ${excess}`);
    if (!isPlay) return;
    for (const node of all(ESSENTIALS))
      if (!isInside(box(node), whole) || !isOnTop(node)) complain("out of view", node);
    const clues = root.querySelector(".boards:not(.lesson) #clues li strong");
    if (clues && !(isShown(clues) && isSome(seenPart(box(clues), clues)))) faults.add("no earlier clue shows");
  }

  function checkControl(node) {
    // Cards and a row of days or numbers are as large as the window lets them be.
    const least = node.matches(".card") ? 32 : innerWidth < 360 ? 36 : 44;
    if (Math.min(node.offsetWidth, node.offsetHeight) < least) complain("small target", node);
    if (!isOnTop(node)) node.scrollIntoView({ block: "center", inline: "nearest" });
    if (!isOnTop(node)) complain("out of reach", node);
  }

  if (page.scrollWidth > innerWidth) faults.add("scrolls sideways");
  for (const node of all(".sheet-body")) if (node.scrollWidth > node.clientWidth + SLACK) faults.add("scrolls sideways");
  for (const node of all(".cards"))
    if (parseFloat(style(node).getPropertyValue("--high")) < node.firstChild.offsetHeight / 2)
      complain("words sized for a lower card", node);
  for (const node of root.querySelectorAll(".icon"))
    if (getComputedStyle(node, "::before").content === "none") complain("no such icon", node);
  texts.forEach(checkWords);
  texts.forEach(checkClipping);
  checkOverlap();
  if (mustFit) checkInView();
  all(CONTROLS).forEach(checkControl);
  scrollTo(0, 0);
  return [...faults];
}
