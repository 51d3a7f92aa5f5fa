// A browser will not download a file from its own disk, so the page says where the files are.
(() => {
  const links = [...document.querySelectorAll("a[download][href*='downloads/']")];
  const sentence = document.querySelector("meta[name=pixelplan-labels]")?.dataset.onDisk;
  if (location.protocol !== "file:" || !links.length || !sentence) return;

  const { host, pathname } = new URL(".", links[0].href);
  const path = decodeURIComponent(pathname);
  const onWindows = host || /^\/[a-z]:\//i.test(path);
  const folder = onWindows ? (host ? `//${host}${path}` : path.slice(1)).replaceAll("/", "\\") : path;

  for (const paragraph of new Set(links.map((link) => link.closest("p, ul, ol") ?? link))) {
    const notice = Object.assign(document.createElement("p"), { className: "on-disk quiet" });
    notice.append(`${sentence} `, Object.assign(document.createElement("code"), { textContent: folder }));
    paragraph.after(notice);
  }
})();
