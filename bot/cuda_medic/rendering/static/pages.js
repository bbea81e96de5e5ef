// Conveniences only: every page works without them.

for (const form of document.querySelectorAll("form[data-shortcut]")) {
  form.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
  });
}

// The server cannot hand back a text that it refused to read, so stop it here.
for (const box of document.querySelectorAll("textarea[data-max-bytes]")) {
  box.addEventListener("input", () => {
    const limit = Number(box.dataset.maxBytes);
    const fits = new Blob([box.value]).size <= limit;
    box.setCustomValidity(fits ? "" : `This is over the limit of ${limit / 1024} KiB. Shorten it.`);
  });
}

document.querySelector("form[data-send-at-once]")?.submit();
