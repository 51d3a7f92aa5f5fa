// The print button, and the names, keyboard access and links into tabs that Material's own controls lack.
(() => {
  document.querySelector("[data-action=print]")?.addEventListener("click", () => print());

  const labels = document.querySelector("meta[name=pixelplan-labels]")?.dataset ?? {};
  document.querySelector(".md-search")?.setAttribute("aria-label", labels.search);

  // A search result may lead to code in a tab that is closed.
  function openLinkedTab() {
    const target = document.getElementById(location.hash.slice(1));
    const tab = target?.closest(".tabbed-block");
    if (!tab) return;
    const tabs = tab.closest(".tabbed-set");
    tabs.querySelectorAll(":scope > input")[[...tab.parentNode.children].indexOf(tab)].click();
    target.scrollIntoView();
  }
  openLinkedTab();
  addEventListener("hashchange", openLinkedTab);

  addEventListener("load", () => {
    for (const scroller of document.querySelectorAll(".md-typeset__scrollwrap, .md-typeset pre > code")) {
      scroller.tabIndex = 0;
    }
  });
})();
