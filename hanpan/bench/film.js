// Keeps the page as it was before and after each tap, to make the same changes again without Python.
// It leaves out effects, sounds and dialogs, so it does less than the app.
() => {
  const app = document.querySelector("#app");
  const stills = [];
  let onTap = null;

  function shoot() {
    const main = app.firstElementChild.cloneNode(true);
    for (const stirred of main.querySelectorAll("[style]")) stirred.removeAttribute("style");
    const regions = [...main.children].map(({ id, outerHTML }) => ({ id, html: outerHTML }));
    stills.push({ name: main.className, html: main.outerHTML, regions });
  }

  function show(wanted, shown) {
    if (wanted.name !== shown?.name) return void (app.innerHTML = wanted.html);
    for (const [index, { id, html }] of wanted.regions.entries())
      if (html !== shown.regions[index].html) window.hanpan.morph(document.getElementById(id), html, false);
  }

  async function cue() {
    const [before, after] = stills.splice(0, 2);
    show(before);
    onTap = () => show(after, before);
    await probe.skipPauses();
  }

  function onClick(event) {
    if (!onTap) return;
    event.stopPropagation();
    onTap();
  }

  addEventListener("click", onClick, { capture: true });
  window.film = { shoot, cue, end: () => (onTap = null) };
}
