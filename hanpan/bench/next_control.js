// Chooses what a player who only wants to get on would tap. `roll`, from 0 to 1, picks among equals.
// Gives the control's message and middle, or null while there is nothing to tap.
(roll) => {
  const ONWARD = ["start", "confirm", "show", "look", "met", "my_turn", "next", "place", "guess", "clue", "play"];
  const OTHERWISE = ["let_it_happen", "decline", "hurry", "skip", "target", "pick", "card", "hide"];
  document.querySelector(".effect-moment")?.remove(); // it would take the tap
  const root = document.querySelector("#sheet[open]") ?? document.querySelector("#app");
  for (const name of ["rematch", ...ONWARD, ...OTHERWISE]) {
    const controls = root.querySelectorAll(`[data-msg=${name}]:not([aria-disabled])`);
    const control = controls[Math.floor(roll * controls.length)];
    if (!control) continue;
    control.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = control.getBoundingClientRect();
    return { name, x: x + width / 2, y: y + height / 2 };
  }
  return null;
}
