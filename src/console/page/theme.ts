const root = document.documentElement;

/** Applies the theme that was last chosen. Until one is, the system's applies. */
export function restoreTheme(): void {
  root.dataset.theme = localStorage.getItem("theme") ?? "system";
}

/** Goes from light to dark or back. Coming back to the system's own follows the system again. */
export function switchTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const other = system === "dark" ? "light" : "dark";
  localStorage.setItem("theme", root.dataset.theme === other ? "system" : other);
  restoreTheme();
}
