// Says so when a background request fails, rather than leave an old answer looking current.

const notice = document.querySelector("[data-trouble]");

function say(sentence) {
  notice.hidden = !sentence;
  if (notice.textContent !== sentence) notice.textContent = sentence;
}

for (const name of ["htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(name, () => say("The site cannot be reached, so what shows below may be out of date."));
}
document.addEventListener("htmx:afterOnLoad", ({ detail: { xhr } }) => {
  if (xhr.status < 400) say("");
  else if (xhr.getResponseHeader("Content-Type")?.startsWith("text/plain")) say(xhr.responseText);
  else say(`The site answered with an error (${xhr.status}), so what shows below may be out of date.`);
});
