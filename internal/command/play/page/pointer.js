// The mouse in the level viewer: a drag scrolls, and the wheel zooms about the pointer.
const display = document.getElementById("display");
const wheelPerStep = 100;

// onScreen gives the pixel of the Roku's screen that an event points at. The picture keeps its shape inside the canvas.
function onScreen({ clientX, clientY }) {
  const box = display.getBoundingClientRect();
  const scale = Math.min(box.width / 1280, box.height / 720);
  return { x: Math.round(640 + (clientX - box.x - box.width / 2) / scale), y: Math.round(360 + (clientY - box.y - box.height / 2) / scale) };
}

// connectPointer gives send each move, while isViewer() is true. brs/viewer/pointer.brs says what a move holds.
export function connectPointer(isViewer, send) {
  let from; // where the drag began
  let wheel = 0;
  const drag = (event, ended) => from && send({ from, to: onScreen(event), ended });

  display.onpointerdown = (event) => {
    if (!isViewer() || event.button !== 0) return;
    from = onScreen(event);
    display.setPointerCapture(event.pointerId);
  };
  display.onpointermove = (event) => drag(event, false);
  display.onpointerup = display.onpointercancel = (event) => {
    drag(event, true);
    from = undefined;
  };
  display.onwheel = (event) => {
    if (!isViewer()) return;
    event.preventDefault();
    wheel -= event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : wheelPerStep * Math.sign(event.deltaY);
    if (Math.abs(wheel) < wheelPerStep) return; // a touchpad sends many small turns
    send({ to: onScreen(event), zoom: Math.sign(wheel) });
    wheel = 0;
  };
}
