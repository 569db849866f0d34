/** The page is a function of the address and of what has been loaded. Whatever changes either asks for a redraw. */

let draw = () => {};
let asked = false;

/** @param {() => void} drawing */
export function drawWith(drawing) {
  draw = drawing;
  redraw();
}

export function redraw() {
  if (!asked) {
    asked = true;
    queueMicrotask(() => {
      asked = false;
      draw();
    });
  }
}
