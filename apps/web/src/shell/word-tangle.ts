// embed.js, which runs in other people's pages. It imports nothing, and draws only a frame: the game
// stays on the site's origin, where the host's styles and keys cannot meet it.

const FRAME = new URL("embed.html", (document.currentScript as HTMLScriptElement).src);
const SETTINGS = ["puzzle", "lang", "theme", "accent", "background", "byline"];
const EVENTS = ["start", "progress", "finish"];
const FIRST_HEIGHT = 600;
const MOST_HEIGHT = 10_000;
// A shadow root's own `all` cuts off whatever the frame would inherit from the host.
const STYLE = `:host{display:block}:host([hidden]){display:none}iframe{all:initial;display:block;width:100%;border-radius:inherit}`;

/** `<word-tangle>`: a puzzle in a frame that is as tall as it needs to be. */
class WordTangle extends HTMLElement {
  readonly #root = this.attachShadow({ mode: "open" });
  #frame?: HTMLIFrameElement;

  static get observedAttributes(): string[] {
    return [...SETTINGS, "lantern", "label"];
  }

  connectedCallback(): void {
    addEventListener("message", this.#hear);
    this.#draw();
  }

  disconnectedCallback(): void {
    removeEventListener("message", this.#hear);
  }

  attributeChangedCallback(): void {
    // Several attributes that change together load the frame once.
    queueMicrotask(() => this.isConnected && this.#draw());
  }

  #draw(): void {
    const given = SETTINGS.map((name) => [name, this.getAttribute(name) ?? ""]);
    // It is a switch, so it counts with no value.
    if (this.hasAttribute("lantern"))
      given.push(["lantern", this.getAttribute("lantern") || "true"]);
    const address = `${FRAME}#${new URLSearchParams(given.filter(([, value]) => value))}`;
    if (this.#frame?.getAttribute("src") !== address) {
      // A new frame, since another address in the old one would add to the host's history.
      const frame = document.createElement("iframe");
      frame.setAttribute("loading", "lazy");
      frame.setAttribute("allow", "clipboard-write; web-share");
      frame.src = address;
      // These hold even where the host's policy forbids style elements.
      Object.assign(frame.style, { border: "0", width: "100%", height: `${FIRST_HEIGHT}px` });
      const style = document.createElement("style");
      style.textContent = STYLE;
      this.#root.replaceChildren(style, frame);
      this.#frame = frame;
    }
    this.#frame.title = this.getAttribute("label") || "WordTangle";
  }

  readonly #hear = ({ source, origin, data }: MessageEvent): void => {
    const frame = this.#frame;
    // A host that is itself sandboxed passes that on, and its frames then have no origin.
    const expected = window.origin === "null" && origin === "null" ? origin : FRAME.origin;
    if (!frame || source !== frame.contentWindow || origin !== expected) return;
    if (data?.source !== "wordtangle") return;
    if (data.type === "resize" && data.detail?.height > 0) {
      frame.style.height = `${Math.min(data.detail.height, MOST_HEIGHT)}px`;
    } else if (EVENTS.includes(data.type)) {
      this.dispatchEvent(new CustomEvent(data.type, { detail: data.detail, bubbles: true }));
    }
  };
}

// Each pasted snippet brings the script again.
if (!customElements.get("word-tangle")) customElements.define("word-tangle", WordTangle);

export {};
