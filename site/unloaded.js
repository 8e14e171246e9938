// Says at once when the page's scripts do not arrive. It imports nothing, so that it can run without them.

document.getElementById("main")?.addEventListener("error", () => {
  document.getElementById("problem")?.classList.remove("in-case");
  const retry = document.getElementById("remedy");
  if (retry) Object.assign(retry, { hidden: false, textContent: "Retry", onclick: () => location.reload() });
});
