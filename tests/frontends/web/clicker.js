// Plays by clicking at random, from inside the page. It is loaded before the page's own scripts.
// It reads each decision off the WebSocket, so the page cannot hide an option from it.

(() => {
  const PATIENCE_MS = 60_000;
  const MOST_TYPED = 5;
  const POPUP = ":is(.sheet:not([hidden]), dialog)";
  const received = [];
  let latest, unpack;

  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      this.addEventListener("message", (event) => received.push(event.data));
    }
  };

  const all = (selector) => [...document.querySelectorAll(selector)];
  const table = () => document.querySelector(".table");
  const named = (element) => `<${element?.className}> ${element?.textContent.slice(0, 100)}`;
  const buttonsFor = (scope) => all(`${scope} [data-option]`).filter((button) => button.checkVisibility());

  async function latestUpdate() {
    unpack ??= (await import(new URL("net/msgpack.js", location.href))).unpack; // Once, as each import lets a frame in.
    while (received.length) {
      const message = unpack(new Uint8Array(received.pop()));
      if (message.type === "update") [latest, received.length] = [message, 0];
    }
    return latest;
  }

  function settled() {
    const isSettled = () => table()?.dataset.decision || table()?.hasAttribute("data-over");
    return new Promise((resolve, reject) => {
      if (isSettled()) return resolve();
      const timer = setTimeout(() => reject(new Error(`Stuck: ${document.body.innerText.slice(-600)}`)), PATIENCE_MS);
      const observer = new MutationObserver(() => {
        if (!isSettled()) return;
        clearTimeout(timer);
        observer.disconnect();
        resolve();
      });
      observer.observe(document.body, { subtree: true, attributeFilter: ["data-decision", "data-over"] });
    });
  }

  function generator(seed) {
    let state = seed + 1;
    return (count) => {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return Math.floor((state / 2 ** 32) * count);
    };
  }

  // A pointer can hit only what nothing covers. A tray of answers can be folded out of the way.
  function uncover(button) {
    const middle = () => {
      const { x, y, width, height } = button.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    };
    const isHit = () => button.contains(document.elementFromPoint(...middle()));
    if (!isHit()) button.scrollIntoView({ block: "center", inline: "center" });
    if (!isHit()) document.querySelector(".answers [aria-expanded=true]")?.click();
    if (!isHit()) throw new Error(`${named(button)} is covered by ${named(document.elementFromPoint(...middle()))}`);
    return middle();
  }

  function click(button) {
    uncover(button);
    button.click();
  }

  function closePopups() {
    for (const button of all(`${POPUP} [aria-label=Close]`)) button.click();
  }

  function type(text) {
    const field = document.querySelector(".tray input");
    field.value = text;
    field.dispatchEvent(new Event("input"));
  }

  // How to reach each option: at once, by opening a piece or a pile, or by typing. The list of moves is not used.
  function routes(options, random) {
    const found = new Map(buttonsFor(":is(.board, .dock)").map((button) => [button.dataset.option, {}]));
    for (const opener of all(".board [data-moves], .dock [data-moves]")) {
      opener.click();
      for (const { dataset } of all(`${POPUP} [data-option]`))
        found.set(dataset.option, found.get(dataset.option) ?? { opener });
      closePopups();
    }
    if (!document.querySelector(".tray input")) return [found, options];
    const sample = Array.from({ length: MOST_TYPED }, () => options[random(options.length)]);
    for (const { name, text } of sample) {
      type(text);
      if (buttonsFor(".tray").some(({ dataset }) => dataset.option === name)) found.set(name, { text });
    }
    return [found, sample];
  }

  // Mostly make moves that get somewhere, so that games end.
  function pick(options, random) {
    const lively = options.filter(({ verb }) => !["end", "discard", "pass", "hand"].includes(verb));
    const winning = lively.filter(({ verb }) => ["reap", "craft", "steal"].includes(verb));
    const fullest = options.filter(({ facts }) => facts.in_hand >= 2 || facts.in_play >= 2);
    const from = [winning, fullest, lively, options].find((each) => each.length && (each === options || random(8)));
    return from[random(from.length)];
  }

  // A brisk player makes a move or two and ends the turn, and so soon loses.
  function pickBriskly(options, random) {
    const ending = options.find(({ verb }) => verb === "end");
    const plays = options.filter(({ verb }) => verb === "play");
    const from = plays.length && random(4) ? plays : options;
    return ending && random(2) ? ending : from[random(from.length)];
  }

  async function play({ seed, decisions = 5000, until = "", brisk = false }) {
    const random = generator(seed);
    const tally = { decisions: 0, options: 0, purposes: {} };
    for (; tally.decisions < decisions; tally.decisions++) {
      await settled();
      const { decision, result } = await latestUpdate();
      if (result) return { ...tally, result: result.text };
      if (until && document.querySelector(until)) break;
      if (String(decision.number) !== table().dataset.decision) throw new Error("The page shows another decision.");
      const leak = table().textContent.match(/.{0,40}(\[object \w+\]|undefined|NaN)/);
      if (leak) throw new Error(`A value is shown raw: ${leak[0]}`);
      const [found, wanted] = routes(decision.options, random);
      const missing = wanted.filter(({ name }) => !found.has(name));
      if (missing.length) throw new Error(`Out of reach: ${JSON.stringify(missing)} in "${decision.prompt}"`);
      tally.options += wanted.length;
      tally.purposes[decision.purpose.kind] = (tally.purposes[decision.purpose.kind] ?? 0) + 1;
      const { name } = (brisk ? pickBriskly : pick)(wanted, random);
      const { opener, text } = found.get(name);
      if (opener) click(opener);
      if (text) type(text);
      click(buttonsFor(opener ? POPUP : "body").find(({ dataset }) => dataset.option === name));
      for (const confirmation of all("dialog [data-confirm]")) click(confirmation);
      if (table().dataset.decision) throw new Error(`Nothing came of clicking ${name}.`);
    }
    await settled();
    return tally;
  }

  // The middle of a button that takes the game on, for a real mouse or finger to press. Null once the game is over.
  async function aim(seed) {
    await settled();
    await new Promise(requestAnimationFrame);
    if (table().hasAttribute("data-over")) return null;
    if (document.querySelector(".tray input")) type("a");
    const scopes = [
      "dialog [data-confirm]",
      `${POPUP} .primary[data-option]`,
      `${POPUP} [data-option]`,
      ".tray [data-option]",
    ];
    scopes.push(":is(.board, .answers) :is([data-option]:not(.quiet), [data-moves])", ".dock [data-option]");
    const buttons = scopes
      .map((scope) => all(scope).filter((button) => button.checkVisibility()))
      .find((each) => each.length);
    return uncover(buttons[generator(seed * 7919)(buttons.length)]);
  }

  function sparePainting() {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("html, dialog, ::backdrop { opacity: 0 } .preview, .log { display: none !important }");
    document.adoptedStyleSheets = [sheet];
    document.querySelector("link[rel=icon]")?.remove();
  }

  window.clicker = { play, aim, latestUpdate, sparePainting };
})();
