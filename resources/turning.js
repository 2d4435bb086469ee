// Runs in each page that the collecting browser builds, before the page's own scripts. It runs in their
// world, since only there can it see their requests.
(() => {
  // A request that stays open for longer is a channel for news, and not the page's content.
  const LONGEST_REQUEST = 15000;
  const open = new Set();
  let failures = 0;

  const siteOf = address => {
    try {
      return new URL(address, location.href).hostname.split(".").slice(-2).join(".");
    } catch {
      return "";
    }
  };

  function begin(address) {
    const request = {began: Date.now()};
    open.add(request);
    return status => {
      open.delete(request);
      // Lists often end with a 404, and other sites' counters often fail.
      if ((status === 0 || status === 429 || status >= 500) && siteOf(address) === siteOf("")) failures++;
    };
  }

  const plainFetch = window.fetch;
  window.fetch = function (resource) {
    const end = begin(resource?.url ?? String(resource));
    const reply = plainFetch.apply(this, arguments);
    reply.then(response => end(response.status), error => end(error?.name === "AbortError" ? 200 : 0));
    return reply;
  };

  const plainOpen = XMLHttpRequest.prototype.open;
  XMLHttpRequest.prototype.open = function (method, address) {
    this.addEventListener("loadstart", () => {
      const end = begin(address);
      this.addEventListener("loadend", () => end(this.status), {once: true});
    }, {once: true});
    return plainOpen.apply(this, arguments);
  };

  const squeezed = element => element.textContent.replace(/\s+/g, "");

  Object.defineProperty(window, "pagepith", {value: {
    isWaiting: () => [...open].some(request => Date.now() - request.began < LONGEST_REQUEST),

    hasFailed: () => failures > 0,

    click(tag, text, before) {
      failures = 0;
      const alike = [...document.getElementsByTagName(tag)].filter(element => squeezed(element) === text);
      const control = alike[before];
      control?.removeAttribute("target");
      control?.scrollIntoView();
      control?.dispatchEvent(new MouseEvent("click", {bubbles: true, cancelable: true, view: window}));
      return Boolean(control);
    },

    scroll() {
      failures = 0;
      const boxes = [...document.querySelectorAll("body *")].filter(
        box => box.scrollHeight > box.clientHeight && /auto|scroll/.test(getComputedStyle(box).overflowY));
      for (const box of [...boxes, document.scrollingElement]) box.scrollTop = box.scrollHeight;
      // A page that is shorter than the window does not move, and so gets no event of its own.
      document.dispatchEvent(new Event("scroll", {bubbles: true}));
      return true;
    },

    markup() {
      const copy = document.documentElement.cloneNode(true);
      // With these, the markup would not be parsed back into the elements that the browser shows.
      for (const unseen of copy.querySelectorAll("noscript, template")) unseen.remove();
      return (document.doctype ? "<!doctype html>" : "") + copy.outerHTML;
    },
  }});
})();
