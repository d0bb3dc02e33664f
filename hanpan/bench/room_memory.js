// Added to each page of a room whose memory is measured, after probe.js.
{
  const { setTimeout } = window;
  const LONGEST_PAUSE_MS = 4000; // beyond which a timer waits for the network, and not for people
  const PACE = 20;
  const LOOK_MS = 15;
  const MOST_IDLE_LOOKS = 4000;
  let seed = 1;
  const roll = () => (seed = (seed * 48271) % 2147483647) / 2147483647;

  // Shortens the pauses, and with them the window in which a guest may send only so much.
  probe.hurry = (times) => {
    window.setTimeout = (callback, delay, ...rest) => {
      const isPause = (delay < LONGEST_PAUSE_MS && delay !== times.retry) || delay === times.window;
      return setTimeout(callback, isPause ? delay / PACE : delay, ...rest);
    };
  };

  // Plays to the ending from within the page, which is far cheaper than real touches. Gives the taps.
  probe.playOn = async (nextControl) => {
    let taps = 0;
    let idleLooks = 0;
    while (!document.querySelector("main.ending")) {
      const clue = document.querySelector("#field-word");
      if (clue && !clue.value) {
        clue.value = "quagga";
        clue.dispatchEvent(new Event("input", { bubbles: true }));
      }
      const offered = nextControl(roll());
      const control = offered && document.elementFromPoint(offered.x, offered.y)?.closest("[data-msg]");
      if (control) {
        control.click();
        taps += 1;
        idleLooks = 0;
      } else if (++idleLooks > MOST_IDLE_LOOKS) {
        throw new Error(`There is nothing to tap on this screen:\n${document.body.innerText}`);
      }
      await new Promise((resume) => setTimeout(resume, LOOK_MS));
    }
    return taps;
  };
}
