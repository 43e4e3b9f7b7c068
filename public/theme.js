// Sets the theme before the first paint, and keeps it in step with the system, the settings and other tabs.
{
  const system = matchMedia("(prefers-color-scheme: dark)");

  /** What `src/site/theme.rs` has stored, if storage is allowed. */
  const stored = () => {
    try {
      return localStorage.getItem("hexfront/preference/theme")?.replaceAll('"', "");
    } catch {
      return undefined;
    }
  };

  const root = document.documentElement.dataset;
  const apply = () => {
    const dark = root.themeChoice === "dark" || (root.themeChoice !== "light" && system.matches);
    root.theme = dark ? "dark" : "light";
  };
  const recall = () => {
    root.themeChoice = stored() ?? "system";
    apply();
  };

  recall();
  system.addEventListener("change", apply);
  addEventListener("storage", recall);
  new MutationObserver(apply).observe(document.documentElement, { attributeFilter: ["data-theme-choice"] });
}
