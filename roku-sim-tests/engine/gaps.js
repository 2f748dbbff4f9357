// The engine as people have it copies an array to index it. V8 keeps an array that has a gap of
// 1024 as a hash table, and copies that a hundred times as slowly. So the tests warn of one.
let warnedOfGap = false;
wrap(brsEngine.RoArray.prototype, "get", (get) => function (index) {
  for (let i = 0, gap = 0; i < this.elements.length && !warnedOfGap; i += 128) {
    gap = i in this.elements ? 0 : gap + 128;
    warnedOfGap = gap > 1024;
    if (warnedOfGap) post(`warning,an array of ${this.elements.length} has a long gap before ${i}: fill it with Hs2dPad\r\n`);
  }
  return get.call(this, index);
});
