// Runs first in every page: notes what the tests ask about, and works the form.

window.errors = [];
addEventListener("error", (event) => errors.push(event.message));

// `showing` is new each time that the page is loaded or restored.
addEventListener("pageshow", (event) => (window.showing = { id: String(Math.random()), restored: event.persisted }));
addEventListener("pagehide", () => (window.showing = null));

// Rules left over in Events Manager, which would count the form and its thank-you page once more.
window.__metaConfig = {
  cookies: true,
  automaticMatching: true,
  rules: [
    { id: "1", event: "Lead", text: "send" },
    { id: "2", event: "Lead", url: `${location.origin}/thanks` },
  ],
};

// A cookie moves the clock for all of the site's pages, so that no test has to sleep.
{
  const now = Date.now;
  Date.now = () => now() + Number(document.cookie.match(/clock_ahead=(\d+)/)?.[1] ?? 0);
}

// In Firefox a navigation that WebDriver's own script starts has no referrer.
window.goTo = (address) => (location.href = address);

window.succeed = () => {
  document.dispatchEvent(new CustomEvent("wpcf7mailsent", { bubbles: true, detail: { contactFormId: 7 } }));
};

// What the form does once the server has accepted it.
window.accepted = succeed;

addEventListener("submit", async (event) => {
  event.preventDefault();
  await (await fetch("/submit", { method: "POST" })).text();
  accepted();
});
