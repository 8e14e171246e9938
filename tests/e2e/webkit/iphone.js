// @ts-nocheck
// Runs before the site's own code, in the page and in the worker. It gives WebKitGTK the canvas limit of an
// iPhone, and writes down what WebDriver cannot see.

const MAX_CANVAS_PIXELS = 4096 ** 2;

const isTooLarge = ({ width, height }) => width * height > MAX_CANVAS_PIXELS;

/** Put `replacement(original, ...arguments)` in a method's place. */
function wrap(kind, name, replacement) {
  const original = kind?.prototype[name];
  if (!original) return;
  kind.prototype[name] = function (...args) {
    return replacement.call(this, () => original.apply(this, args), ...args);
  };
}

for (const kind of [self.HTMLCanvasElement, self.OffscreenCanvas]) {
  wrap(kind, "getContext", function (original) {
    return isTooLarge(this) ? null : original();
  });
}
wrap(self.HTMLCanvasElement, "toDataURL", function (original) {
  return isTooLarge(this) ? "data:," : original();
});

self.observed = { errors: [], download: null, askedToPersist: false };

addEventListener("error", ({ message }) => observed.errors.push(message));
addEventListener("unhandledrejection", ({ reason }) => observed.errors.push(String(reason)));

// Safari has navigator.storage, and WebKitGTK does not.
async function persist() {
  observed.askedToPersist = true;
  return false;
}
Object.defineProperty(navigator, "storage", { value: { persist } });

// A real download would open a file chooser that WebDriver cannot answer.
const blobs = new Map();
const { createObjectURL } = URL;
URL.createObjectURL = (blob) => {
  const url = createObjectURL(blob);
  blobs.set(url, blob);
  return url;
};
wrap(self.HTMLAnchorElement, "click", function (original) {
  if (!this.download) return original();
  const reader = new FileReader();
  reader.onload = () => {
    observed.download = reader.result;
  };
  reader.readAsDataURL(blobs.get(this.href));
});

// A slow phone: each request reaches the worker this much later.
self.workerDelayMs = 0;
wrap(self.Worker, "postMessage", (original) =>
  workerDelayMs ? setTimeout(original, workerDelayMs) : original(),
);

// On a page whose address has ?agent=, the worker has that user agent, and tells the page of its trampoline.
const reports = new BroadcastChannel("trampoline");
reports.onmessage = ({ data }) => Object.assign(observed, data);

/** In the worker: take the user agent that the page's first message asks for, and report at each answer. */
function watchTrampoline({ data }) {
  const agent = new URL(data.base).searchParams.get("agent");
  if (!agent) return;
  Object.defineProperty(navigator, "userAgent", { value: agent });
  let tableReads = 0;
  wrap(WebAssembly.Table, "get", (original) => {
    tableReads++;
    return original();
  });
  const { postMessage } = self;
  self.postMessage = (message, options) => {
    if (message.kind === "ready") tableReads = 0;
    if (message.kind === "answer") reports.postMessage({ tableReads });
    postMessage(message, options);
  };
}
if (!self.document) addEventListener("message", watchTrampoline, { once: true });
