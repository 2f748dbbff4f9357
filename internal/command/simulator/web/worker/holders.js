// Finds the bitmaps that a Roku would still hold. The engine's own counts of references are too
// often wrong for that, so this follows the references from the channel's variables.
const variables = Symbol("all variables");
let holderOf = new Map(); // from the last search: for each thing that it reached, what it came from

function watchScopes() {
  wrap(brsEngine.Environment.prototype, "createSubEnvironment", (create) => function (includeModule) {
    const inner = create.call(this, includeModule);
    inner.outer = this;
    return inner;
  });
}

// Returns what something holds. Most of that is numbers and strings, which hold nothing.
function contents(holder) {
  const { BrsComponent, Environment, RoArray, RoAssociativeArray, RoBitmap, RoRegion } = brsEngine;
  if (holder === variables) {
    const scopes = [];
    for (let scope = interpreter.environment; scope; scope = scope.outer) scopes.push(scope);
    return scopes;
  }
  if (holder instanceof Environment) return [holder.mPointer, holder.rootM, ...holder.function.values()];
  if (holder instanceof RoAssociativeArray) return [...holder.elements.values()];
  if (holder instanceof RoArray) return holder.elements;
  if (holder instanceof RoRegion) return [holder.bitmap];
  if (holder instanceof RoBitmap) return [];
  if (holder instanceof BrsComponent) return Object.values(holder).filter((field) => field !== holder.methods && field !== holder.interfaces);
  return [...holder.values()]; // a Map or an Array within a component
}

function canHold(value) {
  return value instanceof brsEngine.BrsComponent || value instanceof brsEngine.Environment || value instanceof Map || Array.isArray(value);
}

// Adds to found all that start leads to, nearest first, each with what holds it.
function search(start, found) {
  const queue = [start];
  for (const holder of queue) {
    for (const value of contents(holder)) {
      if (!canHold(value) || found.has(value)) continue;
      found.set(value, holder);
      queue.push(value);
    }
  }
  return found;
}

// Returns a thing and its holders, outwards, for as far as the last search's way to it is unbroken.
function chainOf(thing) {
  const chain = [thing];
  for (let holder = holderOf.get(thing); holder && contents(holder).includes(chain.at(-1)); holder = holderOf.get(holder)) {
    if (chain.includes(holder)) return [...chain, variables]; // a cycle keeps itself
    chain.push(holder);
  }
  return chain;
}

// Returns those of some bitmaps that are still held. It searches only if the way to one has changed.
function stillHeld(bitmaps) {
  const chains = bitmaps.map(chainOf);
  if (chains.every((chain) => chain.at(-1) === variables)) return bitmaps;
  holderOf = search(variables, new Map());
  for (const chain of chains) {
    if (!holderOf.has(chain[0])) keepCycles(chain);
  }
  return bitmaps.filter((bitmap) => holderOf.has(bitmap));
}

// A Roku counts references. So it does not free objects that refer to each other, nor what they hold.
function keepCycles(chain) {
  for (const holder of chain) {
    if (holder === variables || holderOf.has(holder)) return;
    const reached = search(holder, new Map(holderOf));
    if (reached.has(holder)) holderOf = reached;
  }
}

// RunGarbageCollector frees them after all.
function forgetCycles() {
  holderOf = new Map();
}
