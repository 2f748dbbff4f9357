// Removes two costs of the engine that a Roku does not have. Neither changes what a channel does.
function speedUp() {
  const { BrsInvalid, Int32, RoArray, RoByteArray } = brsEngine;
  // The interpreter throws an Error for every return statement, and never reads its stack trace.
  Error.stackTraceLimit = 0;
  // It also copies a whole array to read one element.
  wrap(RoArray.prototype, "get", (get) => function (index) {
    if (!(index instanceof Int32)) return get.call(this, index);
    return this.elements[index.getValue()] ?? BrsInvalid.Instance;
  });
  wrap(RoByteArray.prototype, "get", (get) => function (index) {
    if (!(index instanceof Int32)) return get.call(this, index);
    const byte = this.elements[index.getValue()];
    return byte === undefined ? BrsInvalid.Instance : new Int32(byte);
  });
}
