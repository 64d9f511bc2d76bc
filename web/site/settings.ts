// Language and theme follow the browser until the visitor chooses.
import { computed, effect, signal } from "@preact/signals";
import type { Text } from "./core/protocol";
import { stored } from "./stored";

const chosenLanguage = stored<string>("language", "");
const chosenTheme = stored<string>("theme", "");
const darkQuery = matchMedia("(prefers-color-scheme: dark)");
const prefersDark = signal(darkQuery.matches);
darkQuery.onchange = () => (prefersDark.value = darkQuery.matches);

export const language = computed<keyof Text>(() =>
  (chosenLanguage.value || navigator.language).startsWith("ko") ? "ko" : "en",
);
export const theme = computed(() => chosenTheme.value || (prefersDark.value ? "dark" : "light"));

export const say = (text: Text): string => text[language.value];

export function switchLanguage(): void {
  chosenLanguage.value = language.value === "ko" ? "en" : "ko";
}

export function switchTheme(): void {
  chosenTheme.value = theme.value === "dark" ? "light" : "dark";
}

effect(() => {
  document.documentElement.lang = language.value;
  document.documentElement.dataset.theme = theme.value;
});
