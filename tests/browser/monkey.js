// What the monkey sees of the page: its faults, its saves, and what can be touched.
() => {
  const SECRETS = ".keyed, .agent, .black-agent, .meant, .character, .fan";
  const BAR = "#bar *";
  const main = document.querySelector("#app main");
  const sheet = document.querySelector("#sheet[open]");
  const saves = {};
  for (const [name, text] of Object.entries(localStorage)) {
    if (name.startsWith("hanpan:match:")) saves[name.slice("hanpan:match:".length)] = text.split("\n").map((line) => JSON.parse(line));
  }

  const faults = [];
  if (document.documentElement.dataset.boot) faults.push(`the app has ${document.documentElement.dataset.boot}`);
  const [header, record] = saves[location.hash.split("/").pop()] ?? [];
  const isShared = header?.mode === "table" && record.players.filter(({ bot }) => !bot).length > 1;
  const isWatched = main?.matches(".cover") || (isShared && main.matches(".public, .replay") && header.summary.waiting.length);
  if (isWatched && document.querySelector(`:is(#app, #effects) :is(${SECRETS})`)) faults.push("a secret is on a public screen");
  if (document.querySelector(":is(#app, #sheet) img:not(.qr, .poster)")) faults.push("a player's text became markup");
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");

  const within = (selector) => [...(sheet ?? main ?? document).querySelectorAll(selector)].filter((node) => node.checkVisibility({ visibilityProperty: true }));
  window.controls = within("[data-msg], a[href^='#'], summary");
  window.fields = within("input[type=text], textarea");
  const hasWayOn = controls.some((node) => !node.matches(BAR)) || within(".status, .coach").length;
  if (!controls.length || (main?.matches(".play") && !hasWayOn)) faults.push("a dead end");
  return {
    faults,
    screen: main?.className,
    actions: Object.fromEntries(Object.entries(saves).map(([slot, [, { actions = [] }]]) => [slot, actions])),
    controls: controls.map((node) => [node.dataset.msg ?? (node.matches("summary") ? "unfold" : "leave"), node.matches(".main:not([aria-disabled])")]),
    fields: fields.length,
    link: /#Qz\w+/.exec(sheet?.textContent ?? "")?.[0],
  };
}
