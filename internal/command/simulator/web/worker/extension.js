// The engine loads this script as an extension, having put all of its classes in brsEngine.
let interpreter;

// Replaces a method by what change makes of it.
function wrap(owner, name, change) {
  if (typeof owner[name] !== "function") refuseEngine(`it has no ${name}`);
  owner[name] = change(owner[name]);
}

// Replaces the code of a BrightScript function. That code takes the interpreter, and then the arguments.
function wrapCallable(callable, change) {
  wrap(callable.signatures[0], "impl", change);
}

// Calls setUp for each new component of a class, once its constructor has done its work.
function onCreate(componentClass, setUp) {
  wrap(componentClass.prototype, "registerMethods", (registerMethods) => function (interfaces) {
    registerMethods.call(this, interfaces);
    setUp(this);
  });
}

// Calls listen, with the arguments, before or after each call of a component's BrightScript method.
function onMethod(component, name, { before, after }) {
  const method = component.methods.get(name.toLowerCase()) ?? refuseEngine(`${component.componentName} has no ${name}`);
  wrapCallable(method, (run) => (caller, ...args) => {
    before?.(args);
    const result = run(caller, ...args);
    after?.(args);
    return result;
  });
}

self.tilebake = {
  BrightScriptExtension: class {
    name = "tilebake";

    onInit(created) {
      interpreter = created;
      // roAppManager.GetUpTime counts from this. The engine sets a date, where it needs a time that is not 0.
      Object.defineProperty(interpreter, "startTime", { value: performance.now() || -Number.MIN_VALUE });
    }

    onBeforeExecute() {
      reportFrame(); // so that the keys of frame 0 come before the first statement
    }

    // The engine calls this before each statement.
    tick() {
      if (!options.unchecked) countWork(1);
    }
  },
};

try {
  importScripts("frames.js", "pictures.js", "clock.js", "sounds.js", "faults.js", "holders.js", "bitmaps.js", "speed.js");
  if (options.gameClock && !options.visible) deferPictures(); // first, so that it is done before a frame is reported
  watchFrames();
  if (!options.unchecked) {
    takeOverWaiting();
    watchFaults();
    watchBitmaps();
    speedUp();
  }
  if (options.gameClock) useGameClock();
  if (options.hosted) serveHostedFiles();
  if (options.script) importScripts(URL.createObjectURL(new Blob([options.script], { type: "text/javascript" })));
} catch (error) {
  refuseEngine(error.message);
}
extended = true;

// A hosted file is named for its content, so its name alone says that tilebake has it.
function serveHostedFiles() {
  const names = new Set(options.hosted);
  wrap(brsEngine.BrsDevice, "getCORSProxy", (getURL) => function (url = "") {
    const name = url.split("/").at(-1);
    return names.has(name) ? `${location.origin}/hosted/${name}` : getURL.call(this, url);
  });
}
