// Reports what would stop a channel on a Roku, with the line of the user's code that led to it.

// A frame that takes this many statements would freeze a Roku for many seconds. They are counted, not
// timed, so that a busy machine gives the same verdict.
const maxStatements = 10_000_000;
const statementsPerPrint = 100;
const statementsPerClear = 500;
const statementsPerReport = 50_000;

let work = 0; // statements since the channel last showed a frame or waited
let nextReportAt = statementsPerReport;
let allWork = 0;
let faulted = false;
const reported = new Set();

// Returns a location in the code, and those of the calls that led to it.
function callers(location = interpreter.location, stack = interpreter.stackCopy) {
  return [location, ...stack.map((frame) => frame.callLocation).reverse()].filter(({ file }) => file.startsWith("pkg:/"));
}

// Returns the innermost of some locations that is in the user's code, under the user's name for the file.
function userPlace(locations) {
  const location = locations.find(({ file }) => !file.startsWith(`pkg:/${options.runtimeDir}/`)) ?? locations[0];
  if (!location) return {};
  const path = location.file.slice("pkg:/".length);
  return { file: options.sources[path.toLowerCase()] ?? path, line: location.start.line };
}

function fail(cause, message, locations = callers()) {
  const fault = { cause, message, ...userPlace(locations) };
  const key = `${cause} ${fault.file} ${fault.line}`;
  if (reported.has(key)) return; // on the page of play, the channel goes on
  reported.add(key);
  faulted = true;
  sendDeferredPicture();
  report({ fault: { ...fault, frame: figures.frames }, figures });
}

function countWork(statements) {
  work += statements;
  allWork += statements;
  if (allWork < nextReportAt) return;
  nextReportAt = allWork + statementsPerReport;
  report({}); // which shows that the channel is alive, and lets the page keep up with its prints
  if (work < maxStatements || options.longFrames) return;
  work = -Infinity; // once is enough for a frame
  fail("endless-frame", `this frame never ends: it has run ${maxStatements.toLocaleString("en")} statements without SwapBuffers, Wait or Sleep`);
}

function watchFaults() {
  const { Interpreter, BrsError } = brsEngine;
  // The engine's location would be that of the last argument, which may be in another function.
  wrap(Interpreter.prototype, "call", (call) => function (callable, args, m, location, node) {
    if (location.start.line > 0) this.location = location;
    return call.call(this, callable, args, m, location, node);
  });
  wrap(Interpreter.prototype, "execApp", (execApp) => function (...args) {
    try {
      return execApp.apply(this, args);
    } catch (error) {
      const { cause } = error;
      if (cause instanceof BrsError) fail("crash", cause.message, callers(cause.location, cause.backTrace));
      throw error;
    }
  });
  wrap(Interpreter.prototype, "visitStop", (visitStop) => function (statement) {
    fail("crash", "the channel has reached a STOP");
    return visitStop.call(this, statement);
  });
  watchDivisions();
  watchConsole();
}

// The engine divides by zero and goes on. A Roku throws an error, which the channel may catch.
function watchDivisions() {
  const { Int32, Int64, Float, Double, Interpreter, RuntimeError, RuntimeErrorDetail } = brsEngine;
  const byZero = Symbol("division by zero");
  for (const { prototype } of [Int32, Int64, Float, Double]) {
    for (const name of ["divide", "intDivide", "modulo"]) {
      wrap(prototype, name, (divide) => function (divisor) {
        if (Number(divisor.getValue()) === 0) throw byZero;
        return divide.call(this, divisor);
      });
    }
  }
  wrap(Interpreter.prototype, "visitBinary", (visitBinary) => function (expression) {
    if (!/^(\/|\\|mod)/i.test(expression.token.text)) return visitBinary.call(this, expression);
    try {
      return visitBinary.call(this, expression);
    } catch (error) {
      if (error !== byZero) throw error;
      return this.addError(new RuntimeError(RuntimeErrorDetail.DivideByZero, expression.token.location));
    }
  });
}

// The engine's messages to its page are a kind, a comma and some text.
function watchConsole() {
  const mistake = `print,${options.mistakePrefix}`;
  const errors = [];
  const earlier = onMessageOut;
  onMessageOut = (message) => {
    if (typeof message !== "string") return earlier(message);
    if (message.startsWith("error,")) errors.push(message.slice("error,".length));
    if (/^end,EXIT_BRIGHTSCRIPT_(CRASH|UNK_FUNC)/.test(message) && !faulted) failToStart(errors);
    post(message);
    if (/^(print|warning|error),/.test(message)) countWork(statementsPerPrint);
    if (options.strict && message.startsWith(mistake)) fail("wrong-name", message.slice(mistake.length).trim());
  };
}

// An error that no statement threw, such as a syntax error, is known only from the engine's words.
function failToStart(errors) {
  const placed = errors.flatMap((text) => text.match(/(?<file>pkg:\/.+?)\((?<line>\d+)[^)]*\):? *(?<message>.*)/)?.groups ?? []);
  if (placed.length === 0) return fail("crash", errors.at(-1)?.trim() || "the simulator has crashed");
  const [{ file, line, message }] = placed.filter(({ file }) => file === placed[0].file).sort((a, b) => a.line - b.line);
  fail("crash", message, [{ file, start: { line: Number(line) } }]);
}
