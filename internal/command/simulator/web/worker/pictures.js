// Copying a frame's pixels is a third of its cost, and with no window few frames are ever looked at.
// So the last frame stays in the screen's front buffer until the page needs it.
let frontBuffer; // a canvas's context, if the page does not have what it shows

function deferPictures() {
  const { RoScreen } = brsEngine;
  onCreate(RoScreen, (screen) => {
    if (!screen.doubleBuffer) return;
    let context;
    const skipCopy = () => {
      context = screen.getContext();
      context.getImageData = () => void (frontBuffer = context);
    };
    onMethod(screen, "SwapBuffers", { before: skipCopy, after: () => delete context.getImageData });
  });
  wrap(RoScreen.prototype, "dispose", (dispose) => function () {
    sendDeferredPicture();
    dispose.call(this);
  });
}

function takeDeferredPicture() {
  if (!frontBuffer) return undefined;
  const { width, height, data } = frontBuffer.getImageData(0, 0, frontBuffer.canvas.width, frontBuffer.canvas.height);
  frontBuffer = undefined;
  return { width, height, data };
}

function sendDeferredPicture() {
  if (frontBuffer) report({ picture: takeDeferredPicture() });
}
