export function onInput(work) {
  const textarea = document.querySelector("textarea");
  textarea.addEventListener("input", async () => {
    document.querySelector("output").value = JSON.stringify(await work(textarea.value));
  });
  textarea.disabled = false;
}
