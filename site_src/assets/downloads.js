// A browser will not download a file from its own disk, so the page says where the files are.
(() => {
  if (location.protocol !== "file:") return;
  const { host, pathname } = new URL("downloads", location.href);
  const path = decodeURIComponent(pathname);
  const onWindows = host || /^\/[a-z]:\//i.test(path);
  const folder = onWindows ? (host ? `//${host}${path}` : path.slice(1)).replaceAll("/", "\\") : path;
  for (const notice of document.querySelectorAll(".on-disk")) {
    notice.querySelector("code").textContent = folder;
    notice.hidden = false;
  }
})();
