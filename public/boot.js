// Starts the app. The build gives its files hashed names, and writes them on this script's tag.
const { glue, wasm } = document.querySelector("script[data-wasm]").dataset;
const notice = document.getElementById("boot");

try {
  const { default: start } = await import(glue);
  await start({ module_or_path: wasm });
  notice.remove();
} catch (error) {
  notice.textContent = `Hexfront could not start. Reload the page to try again. (${error})`;
}
